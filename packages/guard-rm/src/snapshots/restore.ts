import {
  chmodSync,
  constants,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { child } from '@hooks/shell';
import { disk } from '@hooks/shell/node';
import { lineage } from '../paths.ts';
import type { FileEntry } from './format.ts';
import type { Snapshot } from './store.ts';
import { takeSnapshot } from './take.ts';

/**
 * Puts files back, with their folders and modes. Whatever stands in their way is first kept in a
 * snapshot of its own, which is returned.
 */
export async function restoreFiles(
  snapshot: Snapshot,
  files: readonly FileEntry[],
): Promise<Snapshot | undefined> {
  const { id, dir, project } = snapshot;
  const damaged = files.find(({ copy }) => copy !== undefined && !existsSync(join(dir, copy)));
  if (damaged)
    throw new Error(`Snapshot ${id} is damaged: its copy of ${damaged.path} is missing.`);

  const folders = snapshot.folders.filter(({ path }) => !disk.stat(path) || !isFolder(path));
  const parents = new Set(files.map(({ path }) => dirname(path)));
  const obstacles = [...parents, ...folders.map(({ path }) => path)]
    .flatMap((folder) => lineage(folder))
    .filter((path) => disk.stat(path) && !isFolder(path));
  const replaced = [...obstacles, ...files.flatMap(({ path }) => filesAt(path))];
  const backup =
    replaced.length === 0
      ? undefined
      : await takeSnapshot(
          { files: new Map(replaced.map((path) => [path, 'overwrite'])) },
          { project, command: `undo ${id}`, occasion: 'undo' },
        );

  for (const path of new Set(obstacles)) rmSync(path);
  // Private until filled: a folder's own mode may be private, or forbid writing.
  for (const { path } of folders) {
    mkdirSync(dirname(path), { recursive: true });
    mkdirSync(path, { recursive: true, mode: 0o700 });
  }
  for (const parent of parents) mkdirSync(parent, { recursive: true });
  for (const file of files) put(file, dir);
  for (const { path, mode } of folders.toReversed()) chmodSync(path, mode);
  return backup;
}

/** By a rename, so that a kill leaves the old content or the new, and no link is written through. */
function put({ path, copy, link = '', mode }: FileEntry, dir: string): void {
  const draft = join(dirname(path), `.guard-rm-${process.pid}.tmp`);
  try {
    if (copy === undefined) {
      symlinkSync(link, draft);
    } else {
      copyFileSync(join(dir, copy), draft, constants.COPYFILE_FICLONE | constants.COPYFILE_EXCL);
      chmodSync(draft, mode);
    }
    if (disk.stat(path)?.kind === 'directory') rmSync(path, { recursive: true });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** It throws on a folder that it cannot read, which therefore is never replaced. */
function filesAt(path: string): string[] {
  const kind = disk.stat(path)?.kind;
  if (kind !== 'directory') return kind ? [path] : [];
  return readdirSync(path).flatMap((name) => filesAt(child(path, name)));
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}
