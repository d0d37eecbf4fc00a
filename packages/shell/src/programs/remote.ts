import { parseFlags } from '../flags.ts';
import type { Follower } from '../shell.ts';
import { among, joinWords, splitWord, word } from '../word.ts';
import { assignments, runsElsewhere } from './elsewhere.ts';

const SSH = '-b -B -c -D -E -e -F -I -i -J -L -l -m -O -o -P -p -Q -R -S -W -w';
const KUBECTL =
  '--context -n --namespace -c --container --kubeconfig --cluster --user --as --as-group -s --server --token --request-timeout --pod-running-timeout -v --image --env --restart -l --labels --overrides --port';

export const ssh: Follower = ({ args, input }) => {
  const syntax = { valued: SSH, stopAtOperand: true };
  // Flags may follow the destination too.
  const [into, ...rest] = parseFlags(args, syntax).operands;
  const { operands } = parseFlags(rest, syntax);
  const flags = parseFlags(args.slice(0, args.length - operands.length), { valued: SSH });
  if (!into || flags.has('-G -N -O -Q -V -W') || (operands.length === 0 && !input))
    return undefined;
  return runsElsewhere(operands.length > 0 ? joinWords(operands) : [word('sh')], { flags, into });
};

export const kubectl: Follower = ({ args }) => {
  const flags = parseFlags(args, { valued: KUBECTL });
  const { operands, beforeDashes } = flags;
  const own = operands.slice(0, beforeDashes ?? 2);
  const verb = own.findIndex(({ text }) => among('exec run rsh', text));
  const command = operands.slice(own.length);
  if (verb < 0 || command.length === 0 || flags.has('--dry-run')) return undefined;
  return runsElsewhere(command, { flags, into: own[verb + 1] }, assignments(flags.values('--env')));
};

/** An ad hoc command, whose module is `command` unless `-m` names another. */
export const ansible: Follower = ({ args }) => {
  const flags = parseFlags(args, {
    valued:
      '-i --inventory -l --limit -m --module-name -a --args -e --extra-vars -u --user -c --connection -f --forks --become-user --private-key',
  });
  const command = flags.value('-a --args');
  const runs = /(?:^|\.)(?:shell|command|raw)$/.test(
    flags.value('-m --module-name')?.text ?? 'command',
  );
  if (!command || !runs || flags.has('-C --check --list-hosts')) return undefined;
  return runsElsewhere(command, { flags, into: flags.operands[0] });
};

export const heroku: Follower = ({ args }) => {
  // Heroku takes its own flags from anywhere before `--`, and passes the others on.
  const own = /^(?:-[ares]|--(?:app|remote|env|size|type))$/;
  const dashes = args.findIndex(({ text }) => text === '--');
  const isOwn = args.map(({ text }, at) => {
    if (dashes >= 0 && at > dashes) return false;
    return (
      at === dashes ||
      own.test(text.split('=')[0] ?? '') ||
      own.test(args[at - 1]?.text ?? '') ||
      /^(?:-x|--exit-code|--no-(?:tty|notify|launcher))$/.test(text)
    );
  });
  const [subcommand, ...command] = args.filter((_, at) => !isOwn[at]);
  if (!among('run run:detached', subcommand?.text ?? '')) return undefined;
  const flags = parseFlags(
    args.filter((_, at) => isOwn[at]),
    { valued: '-a --app -r --remote -e --env -s --size --type' },
  );
  const env = assignments(flags.values('-e --env').flatMap((each) => splitWord(each, ';')));
  return runsElsewhere(command.length === 1 ? joinWords(command) : command, { flags }, env);
};

export const fly: Follower = ({ args }) => {
  const flags = parseFlags(args, { valued: '-a --app -C --command -c --config -u --user' });
  const command = flags.value('-C --command');
  const isConsole = flags.operands.some(({ text }) => text === 'console');
  return command && isConsole ? runsElsewhere(command, { flags }) : undefined;
};
