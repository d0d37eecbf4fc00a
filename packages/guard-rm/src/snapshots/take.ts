import {
  chmodSync,
  constants,
  copyFileSync,
  lstatSync,
  readlinkSync,
  writeFileSync,
  type Stats,
} from 'node:fs';
import { join } from 'node:path';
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

export type Circumstances = Pick<Manifest, 'project' | 'command' | 'occasion' | 'call'>;

export const MEGABYTE = 1_000_000;

/** Copies a loss into the store. Throws, storing nothing, if any of it cannot be kept. */
export async function takeSnapshot(
  keep: Keep,
  circumstances: Circumstances,
  maxBytes = Infinity,
): Promise<Snapshot> {
  const found = [...keep.files].flatMap(([path, fate]) => {
    const stats = statsOf(path);
    if (stats?.isDirectory()) throw new Error(`${path} cannot be read`);
    return stats?.isFile() || stats?.isSymbolicLink() ? { path, fate, stats } : [];
  });
  const sizes = found.map(({ stats }) => stats.size);
  checkSize(sizes, maxBytes);

  return store(async (dir) => {
    const files = found.map(({ path, fate, stats }, index): FileEntry => {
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
      const copy = String(index);
      copyFileSync(path, join(dir, copy), constants.COPYFILE_FICLONE);
      chmodSync(join(dir, copy), 0o600);
      return { ...entry, copy };
    });
    const objects: ObjectEntry[] = [];
    for (const object of keep.objects ?? []) {
      const bytes = await packOf(object);
      sizes.push(bytes.length);
      checkSize(sizes, maxBytes);
      const pack = `${objects.length}.pack`;
      writeFileSync(join(dir, pack), bytes, { mode: 0o600 });
      objects.push({ ...object, pack });
    }
    const folders = [...new Set(keep.folders)].sort().flatMap((path) => {
      const stats = statsOf(path);
      return stats ? { path, mode: stats.mode & 0o7777 } : [];
    });
    const committed = keep.committed ?? [];
    return { manifest: { ...circumstances, files, folders, objects, committed }, sizes };
  });
}

export function checkSize(sizes: readonly number[], maxBytes: number): void {
  if (sizes.reduce((sum, size) => sum + size, 0) <= maxBytes) return;
  throw new Error(`it is over the ${maxBytes / MEGABYTE} MB that a snapshot keeps`);
}

export function identityOf({ ino, birthtimeMs }: Stats): string | undefined {
  return birthtimeMs > 0 ? `${ino}:${birthtimeMs}` : undefined;
}

function statsOf(path: string): Stats | undefined {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  // Such a name only seems to be missing, and the command would still delete the file.
  if (!stats && path.includes('\uFFFD')) throw new Error(`the name of ${path} is not UTF-8`);
  return stats;
}
