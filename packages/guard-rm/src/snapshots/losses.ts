import { lstatSync, readFileSync, readlinkSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { toolCallsOf } from '@hooks/repo';
import { disk } from '@hooks/shell/node';
import { memoize } from '../collections.ts';
import { missingOf } from './committed.ts';
import type { FileEntry, Manifest, ObjectEntry } from './format.ts';
import { isForgotten } from './git-objects.ts';
import type { Snapshot } from './store.ts';
import { identityOf } from './take.ts';

/** The part of a snapshot that is not as it was. */
export type Difference = Pick<Manifest, 'files' | 'objects' | 'committed'>;

const NOTHING: Difference = { files: [], objects: [], committed: [] };

export async function differenceOf(snapshot: Snapshot): Promise<Difference> {
  const objects: ObjectEntry[] = [];
  for (const object of snapshot.objects) if (await isForgotten(object)) objects.push(object);
  const committed = await Promise.all(snapshot.committed.map(missingOf));
  return {
    files: snapshot.files.filter((file) => !isIntact(file, snapshot.dir)),
    objects,
    committed: committed.filter(({ paths }) => paths.length > 0),
  };
}

export function isEmpty({ files, objects, committed }: Difference): boolean {
  return files.length + objects.length + committed.length === 0;
}

/**
 * Tells what a snapshot's command really took. A snapshot comes before the user's answer, and a
 * file that was spared and then edited differs from it too: putting that one back would undo work.
 */
export function lossFinder(): (snapshot: Snapshot) => Promise<Difference> {
  const errorsIn = memoize(errorsByCall);
  return async (snapshot) => {
    const { call, id, occasion } = snapshot;
    const error = call && errorsIn(call.transcript).get(call.id);
    // An ask that nobody answers comes back as our own reason, which names the snapshot.
    const wasRefused =
      error && !FAILURE.test(error) && (REFUSAL.test(error) || error.includes(`undo ${id}`));
    const difference = await differenceOf(snapshot);
    if (wasRefused) return isAllGone(snapshot, difference) ? difference : NOTHING;
    const files = difference.files.filter((file) => file.fate === 'overwrite' || !isSameFile(file));
    const didRun =
      occasion !== 'asked' ||
      error === '' ||
      FAILURE.test(error ?? '') ||
      difference.objects.length > 0 ||
      files.some(({ path }) => !statsOf(path)) ||
      snapshot.files.every((file) => file.spare || statsOf(file.path)?.mtimeMs !== file.modified);
    return didRun ? { ...difference, files } : NOTHING;
  };
}

/** After a refusal, the user may well run the command themselves. */
function isAllGone({ files, objects, committed }: Snapshot, difference: Difference): boolean {
  return (
    difference.objects.length === objects.length &&
    difference.committed.length === committed.length &&
    files.every(({ path }) => !statsOf(path))
  );
}

const REFUSAL = /^(?:The user doesn't want|PreToolUse:|Permission )/;
const FAILURE = /^Exit code/;

/** How the client says that each call ended: with an error's text, or none. */
function errorsByCall(transcript: string): Map<string, string> {
  const errors = new Map<string, string>();
  for (const { id, result } of toolCallsOf(transcript)) {
    if (result) errors.set(id, result.isError ? result.text : '');
  }
  return errors;
}

function isIntact(file: FileEntry, dir: string): boolean {
  const { path, copy, link, size, modified } = file;
  const stats = statsOf(path);
  if (copy === undefined) return stats?.isSymbolicLink() === true && readlinkSync(path) === link;
  if (!stats?.isFile() || stats.size !== size) return false;
  if (stats.mtimeMs === modified && isSameFile(file)) return true;
  return readFileSync(path).equals(readFileSync(join(dir, copy)));
}

function isSameFile({ path, identity }: FileEntry): boolean {
  const stats = statsOf(path);
  return stats !== undefined && identity !== undefined && identityOf(stats) === identity;
}

function statsOf(path: string): Stats | undefined {
  return disk.stat(path) && lstatSync(path);
}
