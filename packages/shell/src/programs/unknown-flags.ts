import { usesFiles } from '../files/intents.ts';
import { parseFlags } from '../flags.ts';
import type { Follower, Inner } from '../shell.ts';
import type { Word } from '../types.ts';
import { among } from '../word.ts';
import { SHELLS } from './scripts.ts';
import { PLAIN_WRAPPERS, type WrapperSyntax } from './wrapper-table.ts';

const COMMON = `${SHELLS} echo printf find git gh npm pnpm yarn bun make node python python3 docker kubectl ssh`;

const MAX_UNKNOWN_FLAGS = 8;

/** A flag that we do not know may take the next word as its value, or not. Both are followed. */
export function withUnknownFlags(syntax: WrapperSyntax, follow: Follower): Follower {
  return async (invocation, session) => {
    const inners: (Inner | Inner[])[] = [];
    for (const args of readingsOf(invocation.args, syntax)) {
      const inner = await follow({ ...invocation, args }, session);
      if (inner) inners.push(inner);
    }
    return inners.length > 0 ? inners.flat() : undefined;
  };
}

/** The arguments as given, and then without each unknown flag and the word after it. */
function readingsOf(given: readonly Word[], syntax: WrapperSyntax): (readonly Word[])[] {
  const { valued = '', switches = '', subcommand = '' } = syntax;
  const readings = [given];
  let [args, skip] = [given, syntax.skip ?? 0];
  for (let at = 0; at < args.length - 2 && readings.length <= MAX_UNKNOWN_FLAGS; at++) {
    const pair = args.slice(at, at + 2);
    const [text = '', next = ''] = pair.map((each) => each.text);
    if (text === '--') break;
    if (!/^-./.test(text)) {
      if (among(subcommand, text) || skip-- > 0) continue;
      break;
    }
    const { name = '', value } = parseFlags(pair.slice(0, 1), { valued }).flags.at(-1) ?? {};
    if (value) continue;
    const isSwitch = among(switches, name) || /^--no-|^-\d/.test(name);
    if (among(valued, name)) at++;
    else if (!isSwitch && !next.startsWith('-') && !among(subcommand, next) && !isProgram(next))
      readings.push((args = args.toSpliced(at--, 2)));
  }
  return readings;
}

/** After an unknown flag, such a word is the command and not the flag's value. */
function isProgram(name: string): boolean {
  return among(COMMON, name) || PLAIN_WRAPPERS.has(name) || usesFiles(name);
}
