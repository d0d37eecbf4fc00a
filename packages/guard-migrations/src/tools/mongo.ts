import { LIMITS, UNKNOWN } from '@hooks/shell';
import { hostsOf, parseAddress, plain } from '@hooks/targets';
import { inputOf } from '../queries/input.ts';
import { mongoActions } from '../queries/mongo.ts';
import type { Tool } from '../tool.ts';

const SCRIPT = /\.(?:[cm]?js|mongodb)$/;

export default {
  name: '',
  client: true,
  valued:
    '--eval -f --file --host --port -u --username -p --password --authenticationDatabase --authenticationMechanism --apiVersion --tlsCAFile --tlsCertificateKeyFile --uri -d --db -c --collection -h',
  // Without a value, -p prompts for the password.
  normalise: (args) =>
    args.filter(
      ({ text }, at) => !/^(?:-p|--password)$/.test(text) || !args[at + 1]?.text.startsWith('-'),
    ),
  async actions(call) {
    const {
      invocation: { program },
      has,
      values,
      words,
      scope,
    } = call;
    if (/restore|import/.test(program)) {
      return has('--dryRun')
        ? []
        : [
            {
              effect: has('--drop') ? 'destroy' : 'apply',
              label: has('--drop') ? `${program} --drop` : program,
            },
          ];
    }
    if (has('-h --nodb')) return [];
    const files = [
      ...values('-f --file').map(({ text }) => text),
      ...words.filter((word) => SCRIPT.test(word)),
    ];
    const scripts = [
      ...values('--eval').map(({ text }) => text),
      ...files.map((file) => scope.read(file, LIMITS.size) ?? UNKNOWN),
    ];
    return mongoActions((scripts.length > 0 ? scripts : await inputOf(call)).join('\n'));
  },
  targets({ scope, flag, operands, invocation: { program } }) {
    const isShell = !/restore|import/.test(program);
    const operand = operands.find(({ text }) =>
      isShell ? !SCRIPT.test(text) : text.includes('://'),
    );
    const given = flag('--uri') ?? scope.argument(operand);
    const text = given?.text ?? '';
    const address = /[/:.]/.test(text)
      ? parseAddress(text.includes('://') ? text : `mongodb://${text}`)
      : { database: plain(text) };
    // A replica set is named before its hosts.
    const host = address.host ?? hostsOf(flag('--host -h')?.text.replace(/^.*\//, ''));
    const database =
      plain(flag('-d --db')?.text) ??
      address.database ??
      (isShell && !text.includes(UNKNOWN) ? 'test' : undefined);
    return [
      {
        host,
        database,
        defaultName: database === 'test',
        from: (given ?? flag('--host -h'))?.from ?? 'the default',
      },
    ];
  },
} satisfies Tool;
