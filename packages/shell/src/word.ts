import type { Invocation, Traits, Word } from './types.ts';

/** Stands in a word's text for a part that cannot be known (the object replacement character). */
export const UNKNOWN = '\uFFFC';

const SHOWN_ARGUMENTS = 12;
const SHOWN_CHARACTERS = 200;

/** Makes a word. It is unknown if the text holds `UNKNOWN`. */
export function word(text: string, traits?: Traits): Word {
  return { ...traits, text, value: text.includes(UNKNOWN) ? undefined : text };
}

export const unknown: Word = word(UNKNOWN);

export const isUnknown = ({ value }: Word): boolean => value === undefined;

export const textsOf = (words: readonly Word[]): string[] => words.map(({ text }) => text);

/** Joins words into one, which keeps the traits of them all. */
export function joinWords(words: readonly Word[], separator = ' '): Word {
  const traits: Traits = {};
  for (const each of words) Object.assign(traits, each);
  return word(textsOf(words).join(separator), traits);
}

/** Splits a word into its non-empty pieces, each with the word's traits. */
export function splitWord(whole: Word, separator: string | RegExp): Word[] {
  return whole.text.split(separator).flatMap((text) => (text ? word(text, whole) : []));
}

/** Splits at blanks as git and xargs do, which know quotes and backslashes and no other syntax. */
export function splitQuoted(whole: Word): Word[] {
  const items = whole.text.match(/(?:"(?:\\.|[^"\\\n])*"|'[^'\n]*'|\\.|[^\s"'\\]+)+/g) ?? [];
  return items.map((it) => word(it.replace(/"([^"]*)"|'([^']*)'|\\(.)/g, '$1$2$3'), whole));
}

/** The `name=value` arguments, by name. */
export function assignmentsIn(words: readonly Word[]): Record<string, Word> {
  const entries = words.flatMap((each) => {
    const [, name, value = ''] = /^([^=]+)=(.*)/s.exec(each.text) ?? [];
    return name ? [[name, word(value, each)] as const] : [];
  });
  return Object.fromEntries(entries);
}

/** The POSIX command, such as `rm -r`, that stands for what another language does to these paths. */
export function posixCommand(command: string, paths: readonly Word[]): Word[] {
  return [...splitWord(word(`${command} --`), ' '), ...paths];
}

/** A word for a message, with an unknown part as it was written. */
export function display({ text, source }: Word): string {
  return text.replace(UNKNOWN, () => source ?? '…').replaceAll(UNKNOWN, '…');
}

/** An invocation as a short line, for a message. */
export function commandLine({ name, args }: Invocation): string {
  const words = [name, ...args.slice(0, SHOWN_ARGUMENTS)].map(display);
  // A long word is left out whole: half a secret might not be recognised and redacted.
  const shown = words.map((text) => (text.length > SHOWN_CHARACTERS ? '…' : text));
  return shown.join(' ') + (args.length > SHOWN_ARGUMENTS ? ' …' : '');
}

/** Text as one shell word. */
export function quote(text: string): string {
  // The first test spares most commands the Unicode tables of the second.
  const isPlain = /^[\w./:@%+,-]+$/.test(text) || /^[\p{L}\p{N}_./:@%+,-]+$/u.test(text);
  return isPlain ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** Whether a list of names, separated by spaces, holds this one. */
export function among(names: string | undefined, name: string | undefined): boolean {
  return !!names && !!name && !name.includes(' ') && ` ${names} `.includes(` ${name} `);
}

/** A table's own entry. Command text picks the key, so `constructor` must find nothing. */
export function entryOf<T>(table: Readonly<Record<string, T>>, key: string): T | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}

/** A table whose keys are names separated by spaces, with an entry for each name. */
export function byEachName<T>(table: Readonly<Record<string, T>>): ReadonlyMap<string, T> {
  const entries = new Map<string, T>();
  for (const [names, entry] of Object.entries(table))
    for (const name of names.split(' ')) entries.set(name, entry);
  return entries;
}

/** `flatMap` for steps that must run one after another. */
export async function inTurn<Item, Result>(
  items: Iterable<Item>,
  step: (item: Item) => readonly Result[] | Promise<readonly Result[]>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) for (const result of await step(item)) results.push(result);
  return results;
}
