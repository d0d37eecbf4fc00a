import type { Traits, Word } from './types.ts';

/** Stands in a word's text for a part that cannot be known (the object replacement character). */
export const UNKNOWN = '\uFFFC';

/** Makes a word. It is unknown if the text holds `UNKNOWN`. */
export function word(text: string, traits?: Traits): Word {
  return { ...traits, text, value: text.includes(UNKNOWN) ? undefined : text };
}

export const unknown: Word = word(UNKNOWN);

/** Joins words into one, which keeps the traits of them all. */
export function joinWords(words: readonly Word[], separator = ' '): Word {
  const traits: Traits = {};
  for (const each of words) Object.assign(traits, each);
  return word(words.map(({ text }) => text).join(separator), traits);
}

/** Splits a word into its non-empty pieces, each with the word's traits. */
export function splitWord(whole: Word, separator: string | RegExp): Word[] {
  return whole.text
    .split(separator)
    .filter(Boolean)
    .map((text) => word(text, whole));
}

/** A word for a message, with an unknown part as it was written. */
export function display({ text, source }: Word): string {
  return text.replace(UNKNOWN, () => source ?? '…').replaceAll(UNKNOWN, '…');
}

/** A table's own entry. Command text picks the key, so `constructor` must find nothing. */
export function entryOf<T>(table: Readonly<Record<string, T>>, key: string): T | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}

/** Whether a list of names, separated by spaces, holds this one. */
export function among(names: string, name: string): boolean {
  return !name.includes(' ') && name !== '' && ` ${names} `.includes(` ${name} `);
}

/** Text as one shell word. */
export function quote(text: string): string {
  // The first test spares most commands the Unicode tables of the second.
  const isPlain = /^[\w./:@%+,-]+$/.test(text) || /^[\p{L}\p{N}_./:@%+,-]+$/u.test(text);
  return isPlain ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** A command whose program is named as an npm package, such as `prisma@6`, without the version. */
export function withoutVersion([name, ...rest]: readonly Word[]): Word[] {
  if (!name) return [];
  return [
    word(name.text.replace(/(?<=.)@[^/]*$/, ''), name),
    ...(rest[0]?.text === '--' ? rest.slice(1) : rest),
  ];
}

/** The POSIX command, such as `rm -r`, that stands for what another language does to these paths. */
export function posixCommand(command: string, paths: readonly Word[]): Word[] {
  return [...`${command} --`.split(' ').map((text) => word(text)), ...paths];
}

/** A table whose keys are names separated by spaces, with an entry for each name. */
export function byEachName<T>(table: Readonly<Record<string, T>>): ReadonlyMap<string, T> {
  return new Map(
    Object.entries(table).flatMap(([names, entry]) =>
      names.split(' ').map((name) => [name, entry]),
    ),
  );
}
