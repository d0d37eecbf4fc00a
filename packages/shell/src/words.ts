import type { Environment, Word } from './types.ts';

export function literal(text: string): Word {
  return { text, known: true };
}

/** A word whose value cannot be known. `text` shows where it would come from. */
export function unknown(text: string): Word {
  return { text, known: false, prefix: '', suffix: '' };
}

/** Joins words into one, which keeps what they say of their origin. */
export function joinWords(words: readonly Word[], separator = ''): Word {
  const [only] = words;
  if (only && words.length === 1) return only;
  const joined: { -readonly [Key in keyof Word]: Word[Key] } = { text: '', known: true };
  for (const [index, word] of words.entries()) {
    const gap = index > 0 ? separator : '';
    if (!word.known) {
      joined.prefix ??= joined.text + gap + (word.prefix ?? '');
      joined.suffix = word.suffix ?? '';
      joined.known = false;
    } else if (!joined.known) joined.suffix += gap + word.text;
    joined.text += gap + word.text;
    if (word.bulk) joined.bulk ??= word.bulk;
    if (word.unset) joined.unset ??= word.unset;
  }
  return joined;
}

/** The word from an offset on, such as the value in `--name=value`. */
export function sliceWord(word: Word, start: number): Word {
  const text = word.text.slice(start);
  return word.known ? { ...word, text } : { ...word, text, prefix: word.prefix?.slice(start) };
}

/** The value that a program would find in its environment. */
export function variableIn({ assigned, inherited }: Environment, name: string): Word | undefined {
  if (assigned.has(name)) return assigned.get(name);
  const text = Object.hasOwn(inherited, name) ? inherited[name] : undefined;
  return text === undefined ? undefined : literal(text);
}
