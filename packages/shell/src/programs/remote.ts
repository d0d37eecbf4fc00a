import { parseFlags } from '../flags.ts';
import type { Follower } from '../shell.ts';
import { among, joinWords, splitWord, word } from '../word.ts';
import { assignments, runsElsewhere } from './elsewhere.ts';
import { VALUED_FLAGS } from './valued-flags.ts';

const SSH = '-b -B -c -D -E -e -F -I -i -J -L -l -m -O -o -P -p -Q -R -S -W -w';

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
  const flags = parseFlags(args, { valued: VALUED_FLAGS.kubectl });
  const { operands, beforeDashes } = flags;
  const own = operands.slice(0, beforeDashes ?? 2);
  const verb = own.findIndex(({ text }) => among('exec run rsh debug', text));
  const command = operands.slice(own.length);
  if (verb < 0 || command.length === 0 || flags.has('--dry-run')) return undefined;
  return runsElsewhere(command, { flags, into: own[verb + 1] }, assignments(flags.values('--env')));
};

/** An ad hoc command, whose module is `command` unless `-m` names another. */
export const ansible: Follower = ({ args }) => {
  const flags = parseFlags(args, { valued: VALUED_FLAGS.ansible });
  const command = flags.value('-a --args');
  const runs = /(?:^|\.)(?:shell|command|raw)$/.test(
    flags.value('-m --module-name')?.text ?? 'command',
  );
  if (!command || !runs || flags.has('-C --check --list-hosts')) return undefined;
  return runsElsewhere(command, { flags, into: flags.operands[0] });
};

export const heroku: Follower = ({ args }) => {
  // Heroku takes its own flags from anywhere before `--`, and passes the others on.
  const own = /^(?:-[adres]|--(?:app|dyno|remote|env|size|type))$/;
  const dashes = args.findIndex(({ text }) => text === '--');
  const isOwn = args.map(({ text }, at) => {
    if (dashes >= 0 && at > dashes) return false;
    return (
      at === dashes ||
      own.test(text.split('=')[0] ?? '') ||
      own.test(args[at - 1]?.text ?? '') ||
      /^(?:-x|--exit-code|--listen|--no-(?:tty|notify|launcher))$/.test(text)
    );
  });
  const [{ text: verb } = word(''), ...rest] = args.filter((_, at) => !isOwn[at]);
  if (verb === 'local:run') return { command: rest, injects: true };
  if (!among('run run:detached run:inside ps:exec', verb)) return undefined;
  // `run:inside` names a dyno first.
  const command = rest.slice(verb === 'run:inside' ? 1 : 0);
  const flags = parseFlags(
    args.filter((_, at) => isOwn[at]),
    { valued: '-a --app -d --dyno -r --remote -e --env -s --size --type' },
  );
  const env = assignments(flags.values('-e --env').flatMap((each) => splitWord(each, ';')));
  return runsElsewhere(command.length === 1 ? joinWords(command) : command, { flags }, env);
};

export const fly: Follower = ({ args }) => {
  const flags = parseFlags(args, {
    valued: '-a --app -C --command -c --config -u --user --timeout',
  });
  const words = flags.operands.map(({ text }) => text);
  const isExec = /^m(?:achines?)? exec ./.test(words.join(' '));
  const command = isExec ? flags.operands.at(-1) : flags.value('-C --command');
  return command && (isExec || words.includes('console'))
    ? runsElsewhere(command, { flags })
    : undefined;
};
