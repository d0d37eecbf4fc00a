import { usesFiles } from '../files/intents.ts';
import { parseFlags } from '../flags.ts';
import type { Follower, Inner } from '../follow.ts';
import type { Invocation, Word, Wrapped } from '../types.ts';
import { among, assignmentsIn, inTurn, joinWords, textsOf, word } from '../word.ts';
import { PLAIN_WRAPPERS, SHELLS, type PlainWrapper, type WrapperSyntax } from './wrapper-table.ts';

const DATABASE_VARIABLE = /^(?:DATABASE|DB|POSTGRES|MYSQL)_|^PG/;
const RUNS_SCRIPT = /^(?:cd \S+ *(?:&&|;) *)?(?=(?:npm|pnpm|yarn|bun|make)(?: |$))/;
const COMMON = `${SHELLS} echo printf find git gh npm pnpm yarn bun make node python python3 docker kubectl ssh`;
const MAX_UNKNOWN_FLAGS = 8;

/** Follows a wrapper of the table. */
export const unwrap: Follower = (invocation, session) => {
  const row = PLAIN_WRAPPERS.get(invocation.program);
  const entry = row && {
    ...row,
    valued: [row.valued, row.chdir, row.script, row.unsets].join(' '),
  };
  return entry && withUnknownFlags(entry, (each) => innerOf(entry, each))(invocation, session);
};

function innerOf(
  entry: PlainWrapper,
  { program, args, env: before }: Invocation,
): Inner | undefined {
  const { valued, skip, assigns, joins } = entry;
  const syntax = { valued, stopAtOperand: true };
  let [own, verb] = [args, ''];
  for (const expected of [entry.group, entry.subcommand]) {
    if (expected === undefined) continue;
    const { operands } = parseFlags(own, syntax);
    verb = operands[0]?.text ?? '';
    if (among(expected, verb)) own = own.toSpliced(-operands.length, 1);
    else if (expected === entry.subcommand) return undefined;
  }
  const marker = own.findIndex(({ text }) => among(entry.after, text));
  const flags = parseFlags(marker < 0 ? own : own.slice(0, marker), syntax);
  if (flags.has(`--help --version ${entry.inert ?? ''}`)) return undefined;

  let command = marker < 0 ? flags.operands.slice(skip) : own.slice(marker + 1);
  const start = command.findIndex(
    ({ text }) => text !== '--' && !(assigns && /^[^=/]+=/.test(text)),
  );
  const end = command.findIndex(({ text }) => text === entry.until);
  const env: Record<string, Word | undefined> = {};
  for (const { text } of flags.values(entry.unsets ?? '')) env[text] = undefined;
  for (const name of entry.injects === 'secrets' ? before.names() : [])
    if (DATABASE_VARIABLE.test(name)) env[name] = undefined;
  const settings: Omit<Inner, 'command'> = {
    env: { ...env, ...assignmentsIn(command.slice(0, Math.max(start, 0))) },
    cwd: flags.value(entry.chdir ?? ''),
    via: { flags },
    injects: entry.injects !== undefined,
    clearEnv: flags.has(entry.clears ?? ''),
  };
  command = start < 0 ? [] : command.slice(start, end < 0 ? undefined : end);
  const [first, second] = command;
  // `su user -c …` and `flock file -c …` take the flag after an operand.
  const script = (skip ? parseFlags(own, { valued }) : flags).value(entry.script ?? '');
  if (script && !(skip && first && !first.text.startsWith('-')))
    return { ...settings, command: program === 'env' ? joinWords([script, ...command]) : script };
  if (!first) return undefined;
  if (among(entry.elsewhere, verb)) return runsElsewhere(joinWords(command), { flags });
  if (joins === true || (joins && !second)) return { ...settings, command: joinWords(command) };
  // `env $(unknown) program`: the unknown part is most likely variables.
  if (assigns && second && first.value === undefined) command = command.slice(1);
  return { ...settings, command: entry.npmPackage ? withoutVersion(command) : command };
}

/** A command whose program is named as an npm package, such as `prisma@6`, without the version. */
export function withoutVersion([name = word(''), ...rest]: readonly Word[]): Word[] {
  const args = rest[0]?.text === '--' ? rest.slice(1) : rest;
  return [word(name.text.replace(/(?<=.)@[^/]*$/, ''), name), ...args];
}

/**
 * A command that runs in a container or on another machine. The package scripts and Makefile there
 * are the project's own, so those are looked up here.
 */
export function runsElsewhere(
  command: Wrapped['command'],
  via: Inner['via'],
  env?: Wrapped['env'],
): Inner {
  const [first, flag, third] = [command].flat();
  const isShell = /^(?:ba)?sh -l?c$/.test(`${first?.text} ${flag?.text}`);
  const script = 'text' in command ? command : isShell ? third : undefined;
  const inner = { command, via, env, elsewhere: true };
  if (!RUNS_SCRIPT.test((script ?? first)?.text ?? '')) return inner;
  const own = script ? word(script.text.replace(RUNS_SCRIPT, ''), script) : command;
  return { ...inner, command: own, sameFiles: true, cwd: word(via?.project ?? '.') };
}

/** A flag that we do not know may take the next word as its value, or not. Both are followed. */
export function withUnknownFlags(syntax: WrapperSyntax, follow: Follower): Follower {
  return async (invocation, session) => {
    const found = await inTurn(readingsOf(invocation.args, syntax), async (args) => {
      const inner = await follow({ ...invocation, args }, session);
      return inner ? [inner] : [];
    });
    return found.length > 0 ? found.flat() : undefined;
  };
}

/** The arguments as given, and then without each unknown flag and the word after it. */
function readingsOf(given: readonly Word[], syntax: WrapperSyntax): (readonly Word[])[] {
  const { valued, switches, subcommand, group } = syntax;
  const isOwn = (text: string): boolean => among(subcommand, text) || text === group;
  const readings = [given];
  let [args, skip] = [given, syntax.skip ?? 0];
  for (let at = 0; at < args.length - 2 && readings.length <= MAX_UNKNOWN_FLAGS; at++) {
    const [text = '', next = ''] = textsOf(args.slice(at, at + 2));
    const flag = parseFlags([word(text)], { valued }).flags.at(-1);
    if (text === '--' || (!flag && !isOwn(text) && skip-- <= 0)) break;
    if (!flag || flag.value || among(switches, flag.name)) continue;
    // After an unknown flag, a program's name is the command and not the flag's value.
    const isProgram = among(COMMON, next) || PLAIN_WRAPPERS.has(next) || usesFiles(next);
    if (among(valued, flag.name)) at++;
    else if (!/^--no-|^-\d/.test(flag.name) && !next.startsWith('-') && !isOwn(next) && !isProgram)
      readings.push((args = args.toSpliced(at--, 2)));
  }
  return readings;
}
