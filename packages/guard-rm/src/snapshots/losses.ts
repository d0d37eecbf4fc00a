import { lstatSync, readFileSync, readlinkSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { toolCallsOf } from '@hooks/repo';
import { disk } from '@hooks/shell/node';
import type { FileEntry, ObjectEntry } from './format.ts';
import { isForgotten } from './git-objects.ts';
import type { Snapshot } from './store.ts';
import { identityOf } from './take.ts';

/** The part of a snapshot that is not as it was. */
export interface Difference {
  readonly files: readonly FileEntry[];
  readonly objects: readonly ObjectEntry[];
}

export async function differenceOf(snapshot: Snapshot): Promise<Difference> {
  const objects: ObjectEntry[] = [];
  for (const object of snapshot.objects) if (await isForgotten(object)) objects.push(object);
  return { files: snapshot.files.filter((file) => !isIntact(file, snapshot.dir)), objects };
}

export function isEmpty({ files, objects }: Difference): boolean {
  return files.length + objects.length === 0;
}

/**
 * What a snapshot's command really took. A snapshot comes before the user's answer, and a file
 * that was spared and then edited differs from it too: putting that one back would undo work.
 */
export async function lossOf(snapshot: Snapshot): Promise<Difference> {
  const nothing = { files: [], objects: [] };
  const ran = didRun(snapshot);
  if (ran === false) return nothing;
  const { files, objects } = await differenceOf(snapshot);
  const lost = files.filter((file) => file.fate === 'overwrite' || !isSameFile(file));
  const isPlain =
    ran ||
    snapshot.occasion !== 'asked' ||
    objects.length > 0 ||
    lost.some(({ path }) => !statsOf(path)) ||
    snapshot.files.every(
      ({ path, modified, spare }) => spare || statsOf(path)?.mtimeMs !== modified,
    );
  return isPlain ? { files: lost, objects } : nothing;
}

const REFUSAL = /^(?:The user doesn't want|PreToolUse:|Permission )/;

/** The client's own record of the call, where there is one. */
function didRun({ call, id, takenAt }: Snapshot): boolean | undefined {
  if (!call) return undefined;
  for (const { id: callId, result } of toolCallsOf(call.transcript, { since: takenAt })) {
    if (callId !== call.id || !result) continue;
    if (!result.isError || result.text.startsWith('Exit code')) return true;
    // An ask that nobody answers comes back as our own reason, which names the snapshot.
    return REFUSAL.test(result.text) || result.text.includes(`undo ${id}`) ? false : undefined;
  }
  return undefined;
}

function isIntact({ path, copy, link, size }: FileEntry, dir: string): boolean {
  const stats = statsOf(path);
  if (copy === undefined) return stats?.isSymbolicLink() === true && readlinkSync(path) === link;
  if (!stats?.isFile() || stats.size !== size) return false;
  return readFileSync(path).equals(readFileSync(join(dir, copy)));
}

function isSameFile({ path, identity }: FileEntry): boolean {
  const stats = statsOf(path);
  return stats !== undefined && identity !== undefined && identityOf(stats) === identity;
}

function statsOf(path: string): Stats | undefined {
  return disk.stat(path) && lstatSync(path);
}
