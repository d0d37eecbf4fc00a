import type { Flags, Word } from './types.ts';
import { among, word } from './word.ts';

/** Names are separated by spaces: `'-C --git-dir'`. */
export interface FlagSyntax {
  /** The flags that take a value. */
  readonly valued?: string;
  /** The letters that take a value only if it is attached, as in `-i.bak`. */
  readonly attached?: string;
  /** Flags end at the first operand, as they do for a wrapper. */
  readonly stopAtOperand?: boolean;
  /** One dash starts a long name (`-url=x`), not a cluster of letters. */
  readonly singleDash?: boolean;
  /** The long flags that may be cut short. A beginning stands for the first one that it fits. */
  readonly shortened?: readonly string[];
}

/** Reads arguments as getopt does: `-rf`, `-ofile`, `-o file`, `--out=file`, `--out file`, `--`. */
export function parseFlags(args: readonly Word[], syntax: FlagSyntax = {}): Flags {
  const { valued, attached, stopAtOperand, singleDash, shortened = [] } = syntax;
  const flags: { name: string; value?: Word }[] = [];
  const operands: Word[] = [];
  let beforeDashes: number | undefined;
  let ended = false;
  const queue = args.values();
  const add = (name: string, value: Word | undefined): unknown =>
    flags.push({ name, value: value ?? (among(valued, name) ? queue.next().value : undefined) });

  for (const arg of queue) {
    const { text } = arg;
    if (ended || text.length < 2 || !text.startsWith('-')) {
      operands.push(arg);
      if (stopAtOperand) ended = true;
    } else if (text === '--') {
      beforeDashes = operands.length;
      ended = true;
    } else if (singleDash || text.startsWith('--')) {
      const [name = '', value] = text.split(/=(.*)/s);
      const full = shortened.includes(name) ? name : shortened.find((it) => it.startsWith(name));
      add(full ?? name, value === undefined ? undefined : word(value, arg));
    } else {
      for (let at = 1; at < text.length; at++) {
        const name = `-${text.charAt(at)}`;
        const rest = (among(valued, name) || among(attached, name)) && text.slice(at + 1);
        add(name, rest ? word(rest, arg) : undefined);
        if (rest) break;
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
