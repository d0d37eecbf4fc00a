import type { Flags, Word } from './types.ts';
import { among, word } from './word.ts';

export interface FlagSyntax {
  /** The flags that take a value, separated by spaces: `'-C --git-dir'`. */
  readonly valued?: string;
  /** Flags end at the first operand, as they do for a wrapper. */
  readonly stopAtOperand?: boolean;
  /** One dash starts a long name (`-url=x`), not a cluster of letters. */
  readonly singleDash?: boolean;
}

/** Reads arguments as getopt does: `-rf`, `-ofile`, `-o file`, `--out=file`, `--out file`, `--`. */
export function parseFlags(args: readonly Word[], syntax: FlagSyntax = {}): Flags {
  const { valued = '', stopAtOperand, singleDash } = syntax;
  const flags: { name: string; value?: Word }[] = [];
  const operands: Word[] = [];
  let beforeDashes: number | undefined;
  let ended = false;
  const queue = args.values();

  for (const arg of queue) {
    const { text } = arg;
    if (ended || text.length < 2 || !text.startsWith('-')) {
      operands.push(arg);
      if (stopAtOperand) ended = true;
    } else if (text === '--') {
      beforeDashes = operands.length;
      ended = true;
    } else if (singleDash || text.startsWith('--')) {
      const equals = text.indexOf('=');
      if (equals > 0) {
        flags.push({ name: text.slice(0, equals), value: word(text.slice(equals + 1), arg) });
      } else {
        flags.push({ name: text, value: among(valued, text) ? queue.next().value : undefined });
      }
    } else {
      for (let at = 1; at < text.length; at++) {
        const name = `-${text.charAt(at)}`;
        if (among(valued, name)) {
          const attached = text.slice(at + 1);
          flags.push({ name, value: attached ? word(attached, arg) : queue.next().value });
          break;
        }
        flags.push({ name });
      }
    }
  }

  return flagsOf(flags, operands, beforeDashes);
}

export function flagsOf(
  flags: Flags['flags'],
  operands: Flags['operands'],
  beforeDashes?: number,
): Flags {
  const values = (names: string): Word[] =>
    flags.flatMap(({ name, value }) => (value && among(names, name) ? [value] : []));
  return {
    flags,
    operands,
    beforeDashes,
    has: (names) => flags.some(({ name }) => among(names, name)),
    value: (names) => values(names).at(-1),
    values,
  };
}
