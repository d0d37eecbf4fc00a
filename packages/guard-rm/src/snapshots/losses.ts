import { readFileSync, readlinkSync } from 'node:fs';
import { identityOf, statsOf } from '@hooks/repo';
import { missingOf } from './committed.ts';
import { canDestroy, isDestroyed, isOutput } from './destroyed.ts';
import type { FileEntry, Manifest, ObjectEntry } from './format.ts';
import { isForgotten } from './git-objects.ts';
import { keptOf, type Snapshot } from './store.ts';

/** The part of a snapshot that is not as it was. */
export type Difference = Pick<Manifest, 'files' | 'objects' | 'committed'>;

const NOTHING: Difference = { files: [], objects: [], committed: [] };

export async function differenceOf(snapshot: Snapshot): Promise<Difference> {
  const objects: ObjectEntry[] = [];
  for (const object of snapshot.objects) if (await isForgotten(object)) objects.push(object);
  const committed = await Promise.all(snapshot.committed.map(missingOf));
  const files: FileEntry[] = [];
  for (const file of snapshot.files) if (!(await isIntact(snapshot, file))) files.push(file);
  return { files, objects, committed: committed.filter(({ paths }) => paths.length > 0) };
}

export function isEmpty({ files, objects, committed }: Difference): boolean {
  return files.length + objects.length + committed.length === 0;
}

/** Leaves out what a call merely changed, and what a build makes again. */
export async function destroyedIn(snapshot: Snapshot): Promise<Snapshot> {
  const { ending } = snapshot;
  const files: FileEntry[] = [];
  for (const file of snapshot.files) {
    const { change, isForeseen } = file;
    if (!change || isForeseen) files.push(file);
    else if (!ending || !canDestroy(ending) || isOutput(change)) continue;
    else if (ending.wasRefused && file.fate !== 'delete') continue;
    else if (await isDestroyed(change.root, change)) files.push(file);
  }
  return { ...snapshot, files };
}

/**
 * What a snapshot's command really took. A snapshot comes before the user's answer, and a file
 * that was spared and then edited differs from it too: putting that one back would undo work.
 */
export async function lossOf(whole: Snapshot): Promise<Difference> {
  const snapshot = await destroyedIn(whole);
  const { ending, occasion } = snapshot;
  const difference = await differenceOf(snapshot);
  if (occasion === 'observed') return difference;
  if (ending?.wasRefused) return isAllGone(snapshot, difference) ? difference : NOTHING;
  const files = difference.files.filter((file) => file.fate === 'overwrite' || !isSameFile(file));
  const didRun =
    occasion !== 'asked' ||
    ending?.endedAt !== undefined ||
    difference.objects.length > 0 ||
    files.some(({ path }) => !statsOf(path)) ||
    snapshot.files.every((file) => file.spare || statsOf(file.path)?.mtimeMs !== file.modified);
  return didRun ? { ...difference, files } : NOTHING;
}

/** After a refusal, the user may well run the command themselves. */
function isAllGone({ files, objects, committed }: Snapshot, difference: Difference): boolean {
  return (
    difference.objects.length === objects.length &&
    difference.committed.length === committed.length &&
    files.every(({ path }) => !statsOf(path))
  );
}

async function isIntact(snapshot: Snapshot, file: FileEntry): Promise<boolean> {
  const { path, size, modified, change } = file;
  const stats = statsOf(path);
  if (!stats || stats.isDirectory()) return false;
  if (stats.mtimeMs === modified && isSameFile(file) && !change) return true;
  if (stats.isFile() && stats.size !== size && change?.before?.inGit === undefined) return false;
  const kept = await keptOf(snapshot, file);
  if (typeof kept === 'string') return stats.isSymbolicLink() && readlinkSync(path) === kept;
  return stats.isFile() && kept?.equals(readFileSync(path)) === true;
}

function isSameFile({ path, identity }: FileEntry): boolean {
  return identity !== undefined && identityOf(statsOf(path)) === identity;
}
