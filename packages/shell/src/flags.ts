import type { Word } from './types.ts';
import { sliceWord } from './words.ts';

export interface FlagSyntax {
  /** The flags that take a value, with spaces between: `'-C --git-dir'`. */
  readonly valued?: string;
  /** Short flags whose value is optional, and so must touch them: `-i.bak`. */
  readonly attached?: string;
  /** Long flags that may be cut short, as GNU tools and git allow: `--recur`. */
  readonly abbreviated?: string;
  /** Flags end at the first operand, as a wrapper's do. */
  readonly stopAtOperand?: boolean;
  /** `-name` is one flag, as in Go and Java tools, and not four. */
  readonly singleDash?: boolean;
}

export interface Flags {
  /** In order, with clusters such as `-rf` taken apart. */
  readonly all: readonly { readonly name: string; readonly value?: Word }[];
  /** Every other argument, those after `--` included. */
  readonly operands: readonly Word[];
  /** How many operands came before `--`, if there is one. */
  readonly dashesAt: number | undefined;
  has(...names: string[]): boolean;
  /** The last value given to any of these flags. */
  value(...names: string[]): Word | undefined;
  values(...names: string[]): Word[];
}

/** Reads arguments the way getopt does. Names keep their dashes: `flags.has('-f', '--force')`. */
export function parseFlags(args: readonly Word[], syntax: FlagSyntax = {}): Flags {
  const valued = syntax.valued?.split(' ') ?? [];
  const attached = syntax.attached?.split(' ') ?? [];
  const all: { name: string; value?: Word }[] = [];
  const operands: Word[] = [];
  let dashesAt: number | undefined;
  let ended = false;

  for (let index = 0, word = args[0]; word; word = args[++index]) {
    const { text } = word;
    if (ended || !text.startsWith('-') || text === '-') {
      operands.push(word);
      ended ||= syntax.stopAtOperand === true;
    } else if (text === '--') {
      dashesAt = operands.length;
      ended = true;
    } else if (text.startsWith('--') || syntax.singleDash) {
      const equals = text.indexOf('=');
      const name = inFull(equals < 0 ? text : text.slice(0, equals), syntax.abbreviated);
      if (equals >= 0) all.push({ name, value: sliceWord(word, equals + 1) });
      else all.push(valued.includes(name) ? { name, value: args[++index] } : { name });
    } else {
      for (let at = 1; at < text.length; at++) {
        const name = `-${text.charAt(at)}`;
        if (at + 1 < text.length && (valued.includes(name) || attached.includes(name))) {
          all.push({ name, value: sliceWord(word, at + 1) });
          break;
        }
        all.push(valued.includes(name) ? { name, value: args[++index] } : { name });
      }
    }
  }

  const values = (...names: string[]): Word[] =>
    all.flatMap(({ name, value }) => (value && names.includes(name) ? [value] : []));
  return {
    all,
    operands,
    dashesAt,
    values,
    value: (...names) => values(...names).at(-1),
    has: (...names) => all.some(({ name }) => names.includes(name)),
  };
}

function inFull(name: string, candidates: string | undefined): string {
  const [only, another] = candidates?.split(' ').filter((full) => full.startsWith(name)) ?? [];
  return only && !another ? only : name;
}
