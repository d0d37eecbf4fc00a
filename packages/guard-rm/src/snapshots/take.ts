import { lstatSync, readFileSync, readlinkSync, type Stats } from 'node:fs';
import { identityOf, storeObject, timelineDir } from '@hooks/repo';
import type { Committed, Fate, FileEntry, GitObject, Manifest, ObjectEntry } from './format.ts';
import { packOf } from './git-objects.ts';
import { store, type Snapshot } from './store.ts';

/** What a snapshot must hold. */
export interface Keep {
  readonly files: ReadonlyMap<string, Fate>;
  readonly spare?: ReadonlySet<string>;
  readonly folders?: readonly string[];
  readonly objects?: readonly GitObject[];
  readonly committed?: readonly Committed[];
}

export type Circumstances = Pick<Manifest, 'project' | 'command' | 'occasion'> & {
  readonly id?: string;
};

export const MEGABYTE = 1_000_000;

/** Copies a loss into the store. Throws, listing nothing, if any of it cannot be kept. */
export async function takeSnapshot(
  keep: Keep,
  {
    id = process.getBuiltinModule('node:crypto').randomBytes(4).toString('hex'),
    ...circumstances
  }: Circumstances,
  maxBytes = Infinity,
): Promise<Snapshot> {
  const found = [...keep.files].flatMap(([path, fate]) => {
    const stats = statsOf(path);
    if (stats?.isDirectory()) throw new Error(`${path} cannot be read`);
    return stats?.isFile() || stats?.isSymbolicLink() ? { path, fate, stats } : [];
  });
  const sizes = found.map(({ stats }) => stats.size);
  checkSize(sizes, maxBytes);

  const files = found.map(({ path, fate, stats }): FileEntry => {
    const { mode, size, mtimeMs: modified } = stats;
    const entry = {
      path,
      fate,
      mode: mode & 0o7777,
      size,
      modified,
      identity: identityOf(stats),
      spare: keep.spare?.has(path) || undefined,
    };
    if (stats.isSymbolicLink()) return { ...entry, link: readlinkSync(path) };
    return { ...entry, copy: storeObject(timelineDir(), readFileSync(path)) };
  });
  const objects: ObjectEntry[] = [];
  for (const object of keep.objects ?? []) {
    const bytes = await packOf(object);
    sizes.push(bytes.length);
    checkSize(sizes, maxBytes);
    objects.push({ ...object, pack: storeObject(timelineDir(), bytes) });
  }
  const folders = [...new Set(keep.folders)].sort().flatMap((path) => {
    const stats = statsOf(path);
    return stats ? { path, mode: stats.mode & 0o7777 } : [];
  });
  const committed = keep.committed ?? [];
  const identity = identityOf(statsOf(circumstances.project));
  const bytes = sizes.reduce((sum, size) => sum + size, 0);
  return store(id, bytes, { ...circumstances, identity, files, folders, objects, committed });
}

export function checkSize(sizes: readonly number[], maxBytes: number): void {
  if (sizes.reduce((sum, size) => sum + size, 0) <= maxBytes) return;
  throw new Error(`it is over the ${maxBytes / MEGABYTE} MB that a snapshot keeps`);
}

function statsOf(path: string): Stats | undefined {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  // Such a name only seems to be missing, and the command would still delete the file.
  if (!stats && path.includes('\uFFFD')) throw new Error(`the name of ${path} is not UTF-8`);
  return stats;
}
