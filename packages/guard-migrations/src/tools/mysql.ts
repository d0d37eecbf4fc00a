import { fromParts, readSettings } from '@hooks/targets';
import { sqlOf } from '../queries/input.ts';
import type { Call, Tool } from '../tool.ts';

export default {
  name: '',
  client: true,
  valued:
    '-e --execute -h --host -u --user -P --port -D --database -S --socket --defaults-file --defaults-extra-file --login-path --protocol',
  // The password is glued to -p, and its letters are no flags.
  normalise: (args) => args.filter(({ text }) => !text.startsWith('-p')),
  actions(call) {
    if (!isAdmin(call)) return sqlOf(call, { text: '-e --execute', dialect: 'mysql' });
    if (call.words.includes('drop')) return [{ effect: 'destroy', label: 'drop' }];
    return call.words.includes('create') ? [{ effect: 'apply', label: 'create' }] : [];
  },
  targets(call) {
    const { scope, flag, operands } = call;
    const files = [flag('--defaults-extra-file')?.text, `${scope.home}/.my.cnf`];
    const groups = ['client', isAdmin(call) ? 'mysqladmin' : 'mysql'];
    const read = call.has('--no-defaults')
      ? []
      : call.has('--defaults-file')
        ? [flag('--defaults-file')?.text]
        : files;
    const stored = new Map(read.flatMap((file) => [...readSettings(scope, file, ...groups)]));
    const target = fromParts(
      flag('-h --host') ?? stored.get('host') ?? scope.variable('MYSQL_HOST'),
      flag('-D --database') ?? scope.argument(operands.at(-1)) ?? stored.get('database'),
    );
    return [{ ...target, names: call.values('--login-path').map(({ text }) => text) }];
  },
} satisfies Tool;

function isAdmin({ invocation }: Call): boolean {
  return invocation.program.endsWith('admin');
}
