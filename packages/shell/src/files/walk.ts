import type { Budget } from '../limits.ts';
import { anchor, child, isRooted, kindAt, realPath } from '../path.ts';
import type { Place } from '../shell.ts';
import type { FileKind, Word } from '../types.ts';

export interface Found {
  /** As a program would print it: starting with the root as it was given. */
  readonly shown: string;
  readonly path: string;
  readonly kind: FileKind;
  readonly depth: number;
}

/**
 * Visits a root and what is below it, parents first. `visit` says whether to enter a folder.
 * Returns false where the root is unknown or the budget ran out.
 */
export function walk(
  root: Word,
  { cwd, fs }: Place,
  budget: Budget,
  visit: (found: Found) => boolean,
  followLinks = false,
): boolean {
  if (root.value === undefined || (cwd.value === undefined && !isRooted(root.value))) return false;
  const given = anchor(cwd.text, root.value);
  const path = followLinks || /\/\.{0,2}$/.test(given) ? realPath(fs, given) : given;
  const kind = root.value === '' ? undefined : fs.stat(path)?.kind;
  const pending: Found[] = kind ? [{ shown: root.value, path, kind, depth: 0 }] : [];
  for (let found = pending.pop(); found; found = pending.pop()) {
    if (!visit(found) || found.kind !== 'directory') continue;
    const entries = fs.list(found.path) ?? [];
    if (!budget.look(entries.length + 1)) return false;
    for (const entry of entries.toReversed()) {
      const path = child(found.path, entry.name);
      const kind =
        (followLinks && entry.kind === 'symlink' ? kindAt(fs, path) : undefined) ?? entry.kind;
      pending.push({ shown: child(found.shown, entry.name), path, kind, depth: found.depth + 1 });
    }
  }
  return true;
}
