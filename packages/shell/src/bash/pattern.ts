import { attempt } from '../limits.ts';
import type { Word } from '../types.ts';
import { entryOf, UNKNOWN } from '../word.ts';

/** What `[:alpha:]` and its like hold. */
const CLASSES: Record<string, string> = {
  alpha: 'a-zA-Z',
  digit: '0-9',
  alnum: 'a-zA-Z0-9',
  upper: 'A-Z',
  lower: 'a-z',
  space: '\\s',
  blank: ' \\t',
  xdigit: '0-9a-fA-F',
  punct: '!-/:-@\\[-`{-~',
};
const TOKEN =
  /\\.|[?*+@!]\([^()]{0,999}\)|\[[!^]?\]?(?:\[:\w+:\]|\\.|[^\]\\[]|\[(?!:\w+:\])){0,99}\]|./gsu;

export function escapePattern(text: string): string {
  return text.replace(/[\\*?[\]()|!^-]/g, '\\$&');
}

export function unescapePattern(pattern: string): string {
  return pattern.replace(/\\(.)/gs, '$1');
}

export function hasWildcard(pattern: string): boolean {
  return /[*?]|\[.{1,99}\]|[+@!]\(/s.test(pattern.replace(/\\./gs, '_'));
}

/** A test of whole strings against a shell pattern, in which `*` also matches a slash. */
export function matcher(pattern: string, ignoreCase = false): (text: string) => boolean {
  const runs = [''];
  for (const token of pattern.match(TOKEN) ?? []) {
    if (token === '*') runs.push('');
    else runs[runs.length - 1] += sourceOf(token);
  }
  // The earliest match of a run between two stars will do, so it is never tried again.
  const source = runs.map((run, index) => {
    if (index === 0) return run;
    return index === runs.length - 1 ? `.*${run}` : `(?=(.*?${run}))\\${index}`;
  });
  // One that is invalid, such as a range that runs backwards, matches nothing in a shell either.
  const expression = attempt(() => new RegExp(`^${source.join('')}$`, ignoreCase ? 'isu' : 'su'));
  return (text) => attempt(() => expression?.test(text)) ?? false;
}

/** Whether a word matches a pattern, or undefined where that cannot be known. */
export function matches({ value: pattern }: Word, { value: text }: Word): boolean | undefined {
  if (pattern === '*') return true;
  return pattern === undefined || text === undefined ? undefined : matcher(pattern)(text);
}

/** A test for any of several patterns. */
export function anyMatcher(patterns: readonly Word[], ignoreCase = false): (it: string) => boolean {
  const tests = patterns.map(({ text }) => matcher(text, ignoreCase));
  return (text) => tests.some((test) => test(text));
}

function sourceOf(token: string): string {
  if (token === '?') return '.';
  if (token === '*') return '.*';
  if (token.length > 2 && token.startsWith('[')) return bracketSource(token);
  if (token.length > 2 && token[1] === '(') {
    const choices = token
      .slice(2, -1)
      .split('|')
      .map((choice) => (choice.match(TOKEN) ?? []).map(sourceOf).join(''));
    const group = `(?:${choices.join('|')})`;
    if (token.startsWith('!')) return `(?!${group}$).*`;
    // Repeating a choice without bound could take for ever.
    const bounded = /^[*+]\(.*[|*]/.test(token) && `{${token.startsWith('+') ? 1 : 0},4}`;
    return group + (bounded || token.charAt(0).replace('@', ''));
  }
  return literal(token);
}

function bracketSource(token: string): string {
  const negated = /^\[[!^]./.test(token);
  const members = token
    .slice(negated ? 2 : 1, -1)
    .replace(/\[:(\w+):\]|\\.|[^-]/gsu, (member, name?: string) =>
      name ? (entryOf(CLASSES, name) ?? '') : literal(member),
    );
  return `[${negated ? '^' : ''}${members}]`;
}

function literal(token: string): string {
  return `\\u{${unescapePattern(token).codePointAt(0)?.toString(16)}}`;
}

/** A POSIX regular expression as JavaScript's, unless it is invalid or could take too long. */
export function posixRegExp(pattern = UNKNOWN, extended = false, flags = ''): RegExp | undefined {
  const swap = (mark: string): string => (mark.length === 2 ? mark.charAt(1) : `\\${mark}`);
  const source = (extended ? pattern : pattern.replace(/\\?[(){}|+?]/g, swap)).replace(
    /\[:(\w+):\]/g,
    (whole, name: string) => entryOf(CLASSES, name) ?? whole,
  );
  const isRisky = /\)[*+{]|\[:/.test(source) || source.split(/[*+]/).length > 4;
  return isRisky || source.includes(UNKNOWN) ? undefined : attempt(() => new RegExp(source, flags));
}
