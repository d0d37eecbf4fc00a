import { entryOf } from '../word.ts';

/** What `[:alpha:]` and its like hold. */
export const CLASSES: Record<string, string> = {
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
  try {
    const expression = new RegExp(`^${source.join('')}$`, ignoreCase ? 'isu' : 'su');
    expression.test('');
    return (text) => expression.test(text);
  } catch {
    // Such as a range that runs backwards, which matches nothing in a shell either.
    return () => false;
  }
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
