import type { Budget } from '../limits.ts';
import { anchor, baseName, child, isRooted, kindAt, pathFrom, realPath } from '../path.ts';
import type { FileKind, Place, Word } from '../types.ts';
import { UNKNOWN, word } from '../word.ts';

export interface Found {
  /** As a program would print it: starting with the root as it was given. */
  readonly shown: string;
  readonly name: string;
  readonly path: string;
  readonly kind: FileKind;
  readonly depth: number;
}

/**
 * Visits a root and what is below it, parents first. `visit` says whether to enter a folder.
 * Returns false where the root is unknown or the budget ran out.
 */
export function walk(
  { value: root }: Word,
  { cwd, fs }: Place,
  budget: Budget,
  visit: (found: Found) => boolean,
  followLinks = false,
): boolean {
  if (root === undefined || (cwd.value === undefined && !isRooted(root))) return false;
  const given = anchor(cwd.text, root);
  const path = followLinks || /\/\.{0,2}$/.test(given) ? realPath(fs, given) : given;
  const kind = root && fs.stat(path)?.kind;
  const pending: Found[] = kind
    ? [{ shown: root, name: baseName(root), path, kind, depth: 0 }]
    : [];
  for (let found = pending.pop(); found; found = pending.pop()) {
    if (!visit(found) || found.kind !== 'directory') continue;
    const entries = fs.list(found.path) ?? [];
    if (!budget.look(entries.length + 1)) return false;
    for (const { name, kind: own } of entries.toReversed()) {
      const path = child(found.path, name);
      const kind = (followLinks && own === 'symlink' && kindAt(fs, path)) || own;
      pending.push({ shown: child(found.shown, name), name, path, kind, depth: found.depth + 1 });
    }
  }
  return true;
}

/** The paths at and below a root that a search picks, or one unknown path. */
export function search(
  root: Word,
  place: Place,
  budget: Budget,
  { picks, enters }: Record<'picks' | 'enters', (found: Found) => boolean>,
): Word[] {
  const paths: string[] = [];
  const isComplete = walk(root, place, budget, (found) => {
    if (picks(found)) paths.push(found.shown);
    return enters(found);
  });
  const traits = { bulk: 'find', within: pathFrom(place.cwd, root).value } as const;
  const picked = isComplete && budget.look(0) ? paths : [child(root.text, UNKNOWN)];
  return picked.map((path) => word(path, traits));
}
