import { checkSize, deeper, type Budget } from '../limits.ts';
import { baseName, resolvePath } from '../path.ts';
import { entryOf, UNKNOWN } from '../word.ts';

export interface Scope {
  /** A variable's text, still to be expanded. */
  lookUp(name: string): string | undefined;
  /** The names that match a pattern. */
  wildcard(pattern: string): string[];
  read(name: string): string;
  readonly folder: string;
  readonly budget: Budget;
}

export const namesIn = (text = ''): string[] => text.split(/\s+/).filter(Boolean);

/** What `%` stands for where a pattern matches a name. */
export function stemOf(pattern: string, name: string): string | undefined {
  const [start = '', end] = pattern.split('%');
  if (end === undefined) return pattern === name ? '' : undefined;
  const fits =
    name.length >= start.length + end.length && name.startsWith(start) && name.endsWith(end);
  return fits ? name.slice(start.length, name.length - end.length) : undefined;
}

function patsubst(pattern: string, by: string, list: string): string[] {
  return namesIn(list).map((name) => {
    const stem = stemOf(pattern, name);
    return stem === undefined ? name : by.replace('%', () => stem);
  });
}

const matchesAny = (patterns: string, name: string): boolean =>
  namesIn(patterns).some((pattern) => stemOf(pattern, name) !== undefined);

const FUNCTIONS: Record<string, (a: string, b: string, c: string, scope: Scope) => string[]> = {
  strip: (list) => namesIn(list),
  sort: (list) => [...new Set(namesIn(list))].sort(),
  firstword: (list) => namesIn(list).slice(0, 1),
  lastword: (list) => namesIn(list).slice(-1),
  subst: (from, to, text) => [text.split(from).join(to)],
  patsubst,
  addprefix: (prefix, list) => namesIn(list).map((name) => prefix + name),
  addsuffix: (suffix, list) => namesIn(list).map((name) => name + suffix),
  filter: (patterns, list) => namesIn(list).filter((name) => matchesAny(patterns, name)),
  'filter-out': (patterns, list) => namesIn(list).filter((name) => !matchesAny(patterns, name)),
  findstring: (part, text) => (text.includes(part) ? [part] : []),
  notdir: (list) => namesIn(list).map(baseName),
  dir: (list) => namesIn(list).map((name) => name.slice(0, name.lastIndexOf('/') + 1) || './'),
  basename: (list) => namesIn(list).map((name) => name.replace(/\.[^./]*$/, '')),
  abspath: (list, _, __, { folder }) => namesIn(list).map((name) => resolvePath(folder, name)),
  realpath: (list, _, __, { folder }) => namesIn(list).map((name) => resolvePath(folder, name)),
  wildcard: (list, _, __, scope) => namesIn(list).flatMap((pattern) => scope.wildcard(pattern)),
  if: (test, yes, no) => [test.trim() ? yes : no],
  or: (...choices) => [choices[0].trim() || choices[1].trim() || choices[2]],
  info: () => [],
  warning: () => [],
};

/** Expands make's variables and functions. `$(shell x)` becomes the shell's own `$(x)`. */
export function expand(text: string, scope: Scope, depth = 0): string {
  let result = '';
  let at = 0;
  for (let dollar = text.indexOf('$'); dollar >= 0; dollar = text.indexOf('$', at)) {
    scope.budget.checkTime();
    const next = text.charAt(dollar + 1);
    const end = next === '(' || next === '{' ? topLevel(text, dollar + 2, ')}') : dollar + 1;
    const inner = end > dollar + 1 ? text.slice(dollar + 2, end) : next;
    result +=
      text.slice(at, dollar) + (next === '$' ? '$' : reference(inner, scope, deeper(depth)));
    checkSize('a Makefile value', result.length);
    at = end + 1;
  }
  return result + text.slice(at);
}

/** The first of some characters that is outside every bracket, or the end. */
export function topLevel(text: string, start: number, wanted: string): number {
  let level = 0;
  for (let at = start; at < text.length; at++) {
    const letter = text.charAt(at);
    if (level === 0 && wanted.includes(letter)) return at;
    if (letter === '(' || letter === '{') level++;
    else if (letter === ')' || letter === '}') level--;
  }
  return text.length;
}

function reference(inner: string, scope: Scope, depth: number): string {
  const within = (text = '', bound: Record<string, string> = {}): string =>
    expand(text, { ...scope, lookUp: (name) => entryOf(bound, name) ?? scope.lookUp(name) }, depth);
  const [, name, rest = ''] = /^([a-z-]+)\s+(.*)$/s.exec(inner) ?? [];
  if (name === undefined) {
    const [, variable = '', from, to = ''] =
      /^([^:]*)(?::([^=]*)=(.*))?/s.exec(within(inner)) ?? [];
    const value = within(scope.lookUp(variable));
    if (from === undefined) return value;
    if (isVague(value)) return UNKNOWN;
    const lead = from.includes('%') ? '' : '%';
    return patsubst(lead + from, lead + to, value).join(' ');
  }
  if (name === 'shell') return `$(${within(rest)})`;

  const args: string[] = [];
  for (let at = 0; at <= rest.length; at += (args.at(-1)?.length ?? 0) + 1)
    args.push(rest.slice(at, topLevel(rest, at, ',')));
  if (name === 'call') {
    const numbered = Object.fromEntries(args.map((arg, index) => [index, within(arg)]));
    return within(scope.lookUp(within(args[0]).trim()), numbered);
  }
  if (name === 'foreach') {
    const list = within(args[1]);
    return (isVague(list) ? [UNKNOWN] : namesIn(list))
      .map((item) => within(args[2], { [args[0]?.trim() ?? '']: item }))
      .join(' ');
  }
  const [a = '', b = '', c = ''] = args.map((arg) => within(arg));
  return isVague(a + b + c)
    ? UNKNOWN
    : (entryOf(FUNCTIONS, name)?.(a, b, c, scope).join(' ') ?? UNKNOWN);
}

/** Whether text depends on something that make would have run. */
export function isVague(text: string): boolean {
  return text.includes(UNKNOWN) || text.includes('$(');
}
