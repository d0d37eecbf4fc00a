import { parseFlags } from '../flags.ts';
import type { Follower, Inner } from '../shell.ts';
import type { Invocation, Word } from '../types.ts';
import { among, joinWords, withoutVersion, word } from '../word.ts';
import { runsElsewhere } from './elsewhere.ts';
import { withUnknownFlags } from './unknown-flags.ts';
import { PLAIN_WRAPPERS, type PlainWrapper } from './wrapper-table.ts';

const DATABASE_VARIABLE = /^(?:DATABASE|DB|POSTGRES|MYSQL)_|^PG/;

export const unwrap: Follower = (invocation, session) => {
  const entry = PLAIN_WRAPPERS.get(invocation.program);
  if (!entry) return undefined;
  const syntax = { ...entry, subcommand: `${entry.group ?? ''} ${entry.subcommand ?? ''}` };
  return withUnknownFlags(syntax, (each) => innerOf(entry, each))(invocation, session);
};

function innerOf(entry: PlainWrapper, invocation: Invocation): Inner | undefined {
  const { program } = invocation;
  const syntax = { valued: entry.valued, stopAtOperand: true };
  let own = invocation.args;
  let verb = '';
  for (const expected of [entry.group, entry.subcommand]) {
    if (expected === undefined) continue;
    const { operands } = parseFlags(own, syntax);
    verb = operands[0]?.text ?? '';
    if (among(expected, verb)) own = own.toSpliced(-operands.length, 1);
    else if (expected === entry.subcommand) return undefined;
  }
  const marker = own.findIndex(({ text }) => among(entry.after ?? '', text));
  const flags = parseFlags(marker < 0 ? own : own.slice(0, marker), syntax);
  const { operands, has, value, values } = flags;
  if (has(`--help --version ${entry.inert ?? ''}`)) return undefined;

  const env: Record<string, Word | undefined> = {};
  if (program === 'env') for (const { text } of values('-u --unset')) env[text] = undefined;
  for (const name of entry.injects === 'secrets' ? invocation.env.names() : [])
    if (DATABASE_VARIABLE.test(name)) env[name] = undefined;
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
    via: { flags },
    injects: entry.injects !== undefined,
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
  if (among(entry.elsewhere ?? '', verb)) return runsElsewhere(joinWords(command), { flags });
  if (entry.joins === true || (entry.joins === 'lone' && command.length === 1))
    return { ...settings, command: joinWords(command) };
  // `env $(unknown) program`: the unknown part is most likely variables.
  if (entry.assigns && command.length > 1 && command[0]?.value === undefined)
    command = command.slice(1);
  return { ...settings, command: entry.npmPackage ? withoutVersion(command) : command };
}
