import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { PrivateCheckoutPlan, Stop } from '@hooks/repo';

type FileVersion = NonNullable<PrivateCheckoutPlan['files']>[number];

export interface EarlierTree extends Pick<PrivateCheckoutPlan, 'commit' | 'files'> {
  /** The paths at which it may differ from the work tree. */
  readonly changed: readonly string[];
}

const MAX_FILE_BYTES = 16 * 2 ** 20;

/**
 * The work tree without this turn's changes, and without what the agent left uncommitted before it.
 * What others have written since stays. Undefined where the work is inside a submodule.
 */
export function earlierTree(stop: Stop, moved: readonly string[]): EarlierTree | undefined {
  const { commit, files: dirty } = stop.treeBeforeTurn();
  const own = new Set(stop.files.filter(({ shared }) => !shared).map(({ path }) => path));
  const changed = [
    ...stop.files.filter((file) => !file.committed).map(({ path }) => path),
    ...moved,
  ];
  if (stop.files.some(({ nested, path }) => nested && changed.includes(path))) return undefined;
  const files = new Map<string, FileVersion>();
  for (const { path, contents, mode } of dirty) {
    if (!own.has(path)) files.set(path, { path, content: contents, mode: kindOf(mode) });
  }
  for (const { path, nested } of stop.others) {
    const stats = lstatSync(join(stop.root, path), { throwIfNoEntry: false });
    if (nested || changed.includes(path)) continue;
    if (!stats) files.set(path, { path, content: undefined });
    else if (stats.isFile() && stats.size <= MAX_FILE_BYTES)
      files.set(path, {
        path,
        content: readFileSync(join(stop.root, path)),
        mode: kindOf(stats.mode),
      });
  }
  return { commit, files: [...files.values()], changed };
}

export function isProse(path: string): boolean {
  return /\.(?:md|rst|adoc)$/.test(path);
}

function kindOf(mode: number): NonNullable<FileVersion['mode']> {
  if ((mode & 0o170000) === 0o120000) return 'symlink';
  return mode & 0o100 ? 'executable' : 'file';
}
