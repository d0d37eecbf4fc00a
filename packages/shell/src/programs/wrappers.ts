import { parseFlags } from '../flags.ts';
import type { Follower } from '../shell.ts';
import type { Word } from '../types.ts';
import { among, entryOf, joinWords, withoutVersion, word } from '../word.ts';
import { PLAIN_WRAPPERS } from './wrapper-table.ts';

export const unwrap: Follower = ({ program, args }) => {
  const entry = entryOf(PLAIN_WRAPPERS, program);
  if (!entry) return undefined;
  const syntax = { valued: entry.valued, stopAtOperand: true };
  let own = args;
  if (entry.subcommand) {
    const { operands } = parseFlags(args, syntax);
    if (!among(entry.subcommand, operands[0]?.text ?? '')) return undefined;
    own = args.toSpliced(args.length - operands.length, 1);
  }
  const marker = own.findIndex(({ text }) => among(entry.after ?? '', text));
  const { operands, has, value, values } = parseFlags(
    marker < 0 ? own : own.slice(0, marker),
    syntax,
  );
  if (has(`--help --version ${entry.inert ?? ''}`)) return undefined;

  const env: Record<string, Word | undefined> = {};
  if (program === 'env') for (const { text } of values('-u --unset')) env[text] = undefined;
  let command = marker < 0 ? operands.slice(entry.skip ?? 0) : own.slice(marker + 1);
  const start = command.findIndex(
    ({ text }) => text !== '--' && !(entry.assigns && /^[^=/]+=/.test(text)),
  );
  for (const each of start < 0 ? [] : command.slice(0, start)) {
    const equals = each.text.indexOf('=');
    if (equals > 0) env[each.text.slice(0, equals)] = word(each.text.slice(equals + 1), each);
  }
  const end = command.findIndex(({ text }) => text === entry.until);
  command = start < 0 ? [] : command.slice(start, end < 0 ? undefined : end);

  const settings = {
    env,
    cwd: value(entry.chdir ?? ''),
    injects: entry.injects,
    clearEnv: program === 'env' && has('-i --ignore-environment'),
  };
  // `su user -c …` and `flock file -c …` take the flag after an operand.
  const script = (entry.skip ? parseFlags(own, { valued: entry.valued }).value : value)(
    entry.script ?? '',
  );
  if (script && !(entry.skip && command[0] && !command[0].text.startsWith('-'))) {
    return { ...settings, command: program === 'env' ? joinWords([script, ...command]) : script };
  }
  if (command.length === 0) return undefined;
  if (entry.joins === true || (entry.joins === 'lone' && command.length === 1))
    return { ...settings, command: joinWords(command) };
  // `env $(unknown) program`: the unknown part is most likely variables.
  if (entry.assigns && command.length > 1 && command[0]?.value === undefined)
    command = command.slice(1);
  return { ...settings, command: entry.npmPackage ? withoutVersion(command) : command };
};
