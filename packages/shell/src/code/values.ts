import type { Inner, Session } from '../shell.ts';
import type { Invocation, Word } from '../types.ts';
import { joinWords, UNKNOWN, word } from '../word.ts';

/** What an expression may be. A loop variable is each of its words in turn, and a list is all. */
export interface Value {
  readonly words: readonly Word[];
  readonly list?: boolean;
  /** A module, or something in one, by its last name. */
  readonly member?: string;
  /** Keyword arguments, or an object's fields. */
  readonly fields?: ReadonlyMap<string, Value>;
}

export interface Program {
  readonly invocation: Invocation;
  readonly session: Session;
  readonly argv: readonly Word[];
}

export interface Context extends Program {
  readonly commands: Inner[];
  /** The files read so far. Writing one of them back is an edit. */
  readonly read: Set<string>;
  cwd: Word;
}

const MAX_CHOICES = 20_000;

export const VAGUE: Value = { words: [word(UNKNOWN)] };

export function textValue(text: string): Value {
  return { words: [word(text)] };
}

export function mapValue({ words }: Value, change: (text: string) => string): Value {
  return {
    words: words.map((each) => (each.value === undefined ? each : word(change(each.text), each))),
  };
}

/** Every way to join values, as text or as the parts of a path. */
export function concatenate(values: readonly Value[], separator: '' | '/'): Value {
  const [first = VAGUE, ...rest] = values;
  let { words } = first;
  for (const next of rest) {
    if (words.length * next.words.length > MAX_CHOICES) return VAGUE;
    words = words.flatMap((start) =>
      next.words.map((end) =>
        separator && end.text.startsWith('/') ? end : joinWords([start, end], separator),
      ),
    );
    if (words.some(({ text }) => text.length > MAX_CHOICES)) return VAGUE;
  }
  return { words };
}
