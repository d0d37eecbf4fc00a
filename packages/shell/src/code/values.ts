import type { Inner, Session } from '../shell.ts';
import type { Invocation, Word } from '../types.ts';
import { joinWords, UNKNOWN, word } from '../word.ts';

/** What an expression may be. A loop variable is each of its words in turn, and a list is all. */
export interface Value {
  readonly words: readonly Word[];
  readonly list?: boolean;
  /** A module, or something in one, by its last name. */
  readonly member?: string;
  /** What a test gave. */
  readonly truth?: boolean;
  /** The items of each tuple that a loop unpacks. */
  readonly parts?: readonly Value[];
  /** The folder that `os.walk` is in, which differs for each name joined to it. */
  readonly walked?: true;
  /** For a function of the program's own, collects the arguments of each call. */
  readonly calls?: (readonly Value[])[];
  /** Keyword arguments, or an object's fields. */
  readonly fields?: ReadonlyMap<string, Value>;
}

export interface Program {
  readonly invocation: Invocation;
  readonly session: Session;
  readonly argv: readonly Word[];
  readonly python: boolean;
}

export interface Context extends Program {
  readonly commands: Inner[];
  /** The files read so far. Writing one of them back is an edit. */
  readonly read: Set<string>;
  readonly variables: Map<string, Value>;
  readonly calls: Map<string, (readonly Value[])[]>;
  cwd: Word;
  depth: number;
  steps: number;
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
  if (first.walked && separator) {
    const words = rest[0]?.words.map((name) =>
      word(`${name.within ?? UNKNOWN}/${name.text}`, name),
    );
    return words ? { words } : first;
  }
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

/** Puts values into the holes of a format string. */
export function fill({ words: [format] }: Value, hole: string, values: readonly Value[]): Value {
  const pieces = format?.value?.split(hole) ?? [];
  if (pieces.length !== values.length + 1) return VAGUE;
  return concatenate(
    pieces.flatMap((piece, index) => [textValue(piece), ...values.slice(index, index + 1)]),
    '',
  );
}
