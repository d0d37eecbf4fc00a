import { chmodSync, existsSync, readdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { removeFile } from '@hooks/core';
import { child } from '@hooks/shell';
import { disk } from '@hooks/shell/node';
import { lineage } from '../paths.ts';
import type { FileEntry } from './format.ts';
import { putFile, putFolder } from './put.ts';
import { copyIn, keptOf, type Snapshot } from './store.ts';
import { takeSnapshot } from './take.ts';

/**
 * Puts files back, with their folders and modes. Whatever stands in their way is first kept in a
 * snapshot of its own. `gone` are those whose copy is no longer kept.
 */
export async function restoreFiles(
  snapshot: Snapshot,
  wanted: readonly FileEntry[],
): Promise<{ backup: Snapshot | undefined; gone: FileEntry[] }> {
  const { id, project } = snapshot;
  const isKept = ({ copy, change }: FileEntry): boolean =>
    !!change || copy === undefined || existsSync(copyIn(snapshot, copy));
  const files = wanted.filter(isKept);
  const gone = wanted.filter((file) => !isKept(file));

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

  for (const path of new Set(obstacles)) removeFile(path);
  // A folder that forbids writing gets its own mode last, from a later undo if this one is killed.
  for (const { path, mode } of folders) putFolder(path, mode | 0o700);
  for (const file of files) {
    const kept = await keptOf(snapshot, file);
    if (kept === undefined) gone.push(file);
    else putFile(file.path, kept, file.mode);
  }
  for (const { path, mode } of snapshot.folders.toReversed()) {
    if (isFolder(path) && (statSync(path).mode & 0o7777) === (mode | 0o700)) chmodSync(path, mode);
  }
  return { backup, gone };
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
