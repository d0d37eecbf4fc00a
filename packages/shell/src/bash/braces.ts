import type { WordPart } from 'unbash';
import { checkSize, deeper, LIMITS, pastLimit } from '../limits.ts';

/** Unquoted text, in which a brace or a comma stands alone, or a part that braces do not enter. */
type Atom = string | WordPart;

/** The words that `a{b,c}` and `{1..3}` stand for, each still to be expanded. */
export function expandBraces(parts: readonly WordPart[]): WordPart[][] {
  return expand(atomsOf(partsOf(atomsOf(parts))), 0).map(partsOf);
}

/** Joins each run of text into one part. */
function partsOf(atoms: readonly Atom[]): WordPart[] {
  const joined: WordPart[] = [];
  for (const atom of atoms) {
    const last = joined.at(-1);
    if (typeof atom !== 'string') joined.push(atom);
    else if (last?.type === 'Literal')
      joined[joined.length - 1] = { ...last, text: last.text + atom };
    else joined.push({ type: 'Literal', text: atom, value: atom, pos: 0, end: 0 });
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
    const group = atoms[at] === '{' ? groupAt(atoms, at, deeper(depth)) : undefined;
    if (!group) {
      for (const each of words) each.push(...atoms.slice(at, at + 1));
    } else {
      checkCount(words.length * group.choices.length);
      words = words.flatMap((start) => group.choices.map((choice) => [...start, ...choice]));
      at = group.end;
    }
    checkSize('a brace expansion', words.length * (words[0]?.length ?? 0));
  }
  return words;
}

function groupAt(
  atoms: readonly Atom[],
  start: number,
  depth: number,
): { choices: Atom[][]; end: number } | undefined {
  const cuts = [start];
  let level = 0;
  for (let end = start + 1; end < atoms.length; end++) {
    const atom = atoms[end];
    if (atom === '{') deeper(level++);
    else if (atom === ',' && level === 0) cuts.push(end);
    else if (atom === '}' && level-- === 0) {
      if (cuts.length === 1) {
        const inner = atoms[start + 1];
        const items = end === start + 2 && typeof inner === 'string' ? sequence(inner) : undefined;
        return items && { choices: items.map((item) => [item]), end };
      }
      let count = 0;
      const choices = cuts.flatMap((cut, index) => {
        const expanded = expand(atoms.slice(cut + 1, cuts[index + 1] ?? end), depth);
        checkCount((count += expanded.length));
        return expanded;
      });
      return { choices, end };
    }
  }
  return undefined;
}

function sequence(text: string): string[] | undefined {
  const [, first, last, by = '1'] =
    /^(-?\d+)\.\.(-?\d+)(?:\.\.-?(\d+))?$/.exec(text) ??
    /^([a-z])\.\.([a-z])(?:\.\.-?(\d+))?$/i.exec(text) ??
    [];
  if (first === undefined || last === undefined) return undefined;
  const letters = Number.isNaN(Number(first));
  const [from = 0, to = 0] = [first, last].map((end) =>
    letters ? end.charCodeAt(0) : Number(end),
  );
  const step = (Number(by) || 1) * (from <= to ? 1 : -1);
  const width = [first, last].some((end) => /^-?0\d/.test(end))
    ? Math.max(first.length, last.length)
    : 0;
  const length = Math.floor((to - from) / step) + 1;
  checkCount(length);
  return Array.from({ length }, (_, index) => {
    const value = from + index * step;
    if (letters) return String.fromCharCode(value);
    return value < 0
      ? `-${String(-value).padStart(width - 1, '0')}`
      : String(value).padStart(width, '0');
  });
}

function checkCount(count: number): void {
  if (!(count <= LIMITS.braces)) throw pastLimit('a brace expansion', LIMITS.braces, 'words');
}
