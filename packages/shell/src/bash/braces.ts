import type { WordPart } from 'unbash';
import { checkSize, deeper, LIMITS, pastLimit } from '../limits.ts';
import { literal } from './pieces.ts';

const RANGE = /^(?:-?\d+\.\.-?\d+|[a-z]\.\.[a-z])(?:\.\.-?\d+)?$/i;

/** Unquoted text, in which a brace or a comma stands alone, or a part that braces do not enter. */
type Atom = string | WordPart;

/** The words that `a{b,c}` and `{1..3}` stand for, each still to be expanded. */
export function expandBraces(parts: readonly WordPart[]): WordPart[][] {
  return expand(atomsOf(partsOf(atomsOf(parts))), 0).map(partsOf);
}

/** The same for a pattern that a program expands itself. */
export function expandBracesIn(text: string): string[] {
  return expandBraces([literal(text)]).map(([part]) => part?.text ?? '');
}

/** Joins each run of text into one part. */
function partsOf(atoms: readonly Atom[]): WordPart[] {
  const joined: WordPart[] = [];
  for (const atom of atoms) {
    const run = typeof atom === 'string' && joined.at(-1)?.type === 'Literal' && joined.pop();
    joined.push(typeof atom === 'string' ? literal((run ? run.text : '') + atom) : atom);
  }
  return joined;
}

function atomsOf(parts: readonly WordPart[]): Atom[] {
  return parts.flatMap((part): Atom[] => {
    if (part.type === 'BraceExpansion' && part.parts) return ['{', ...atomsOf(part.parts), '}'];
    if (part.type !== 'BraceExpansion' && part.type !== 'Literal') return [part];
    return part.text.match(/[{,}]|\\.?|[^{,}\\]+/gs) ?? [];
  });
}

function expand(atoms: readonly Atom[], depth: number): Atom[][] {
  let words: Atom[][] = [[]];
  for (let at = 0; at < atoms.length; at++) {
    const cuts = atoms[at] === '{' ? cutsOf(atoms, at) : [];
    const items = cuts.slice(1).map((cut, index) => atoms.slice((cuts[index] ?? 0) + 1, cut));
    const choices = items[1] ? alternatives(items, deeper(depth)) : sequence(items[0]);
    if (choices) {
      checkCount(words.length * choices.length);
      words = words.flatMap((start) => choices.map((choice) => [...start, ...choice]));
      at = cuts.at(-1) ?? at;
    } else for (const each of words) each.push(...atoms.slice(at, at + 1));
    checkSize('a brace expansion', words.length * (words[0]?.length ?? 0));
  }
  return words;
}

/** Where a group opens, has its own commas and closes. Empty if it never does. */
function cutsOf(atoms: readonly Atom[], start: number): number[] {
  const cuts = [start];
  for (let at = start + 1, level = 0; at < atoms.length; at++) {
    if (atoms[at] === '{') deeper(level++);
    else if (atoms[at] === ',' && level === 0) cuts.push(at);
    else if (atoms[at] === '}' && level-- === 0) return [...cuts, at];
  }
  return [];
}

function alternatives(items: readonly Atom[][], depth: number): Atom[][] {
  let count = 0;
  return items.flatMap((item) => {
    const expanded = expand(item, depth);
    checkCount((count += expanded.length));
    return expanded;
  });
}

function sequence([text, more]: readonly Atom[] = []): Atom[][] | undefined {
  const isRange = typeof text === 'string' && !more && RANGE.test(text);
  if (!isRange) return undefined;
  const [first = '', last = '', by = '1'] = text.split('..');
  const isLetters = Number.isNaN(Number(first));
  const [from = 0, to = 0] = [first, last].map((it) => (isLetters ? it.charCodeAt(0) : Number(it)));
  const step = (Math.abs(Number(by)) || 1) * (from <= to ? 1 : -1);
  const width = /(?:^|\.)-?0\d/.test(`${first}.${last}`) ? Math.max(first.length, last.length) : 0;
  const length = Math.floor((to - from) / step) + 1;
  checkCount(length);
  return Array.from({ length }, (_, index) => {
    const value = from + index * step;
    const sign = value < 0 ? '-' : '';
    const digits = String(Math.abs(value)).padStart(width - sign.length, '0');
    return [isLetters ? String.fromCharCode(value) : sign + digits];
  });
}

function checkCount(count: number): void {
  if (!(count <= LIMITS.braces)) throw pastLimit('a brace expansion', LIMITS.braces, 'words');
}
