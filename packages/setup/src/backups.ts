import { basename, join } from 'node:path';
import {
  DAY_MS,
  hashOf,
  makePrivateDir,
  pruneOld,
  readState,
  removeFile,
  stateDir,
  writePrivate,
  writeState,
} from '@hooks/core';
import { copyFolder } from './replace.ts';
import { readExactly, type SettingsFile } from './settings/file.ts';
import { meanTheSame } from './settings/merge.ts';

const FORMAT = 1;
const VERSIONS_KEPT = 50;
const KEPT_FOR_MS = 365 * DAY_MS;

/** One write of ours to a file, newest first in its journal. */
interface Write {
  /** The name of the copy of what was there before. Absent where there was no file. */
  readonly backup?: string | undefined;
  readonly hashAfter: string;
}

function folderOf(path: string): string {
  return stateDir('backups', hashOf(path));
}

function writesTo(path: string): Write[] {
  return readState<Write[]>(join(folderOf(path), 'journal.json'), FORMAT) ?? [];
}

function backupName(path: string): string {
  return `${new Date().toISOString().replaceAll(':', '-')}-${basename(path)}`;
}

/** Keeps a plain copy of a file that is about to change, and gives the copy's path. */
export function backUpFile(
  path: string,
  before: string | undefined,
  after: string | undefined,
): string | undefined {
  const folder = folderOf(path);
  const backup = before === undefined ? undefined : backupName(path);
  if (backup) writePrivate(join(folder, backup), before ?? '');
  const writes = [{ backup, hashAfter: hashOf(after ?? '') }, ...writesTo(path)];
  writeState(join(folder, 'journal.json'), FORMAT, writes.slice(0, VERSIONS_KEPT));
  for (const old of writes.slice(VERSIONS_KEPT)) {
    if (old.backup) removeFile(join(folder, old.backup));
  }
  pruneOld(stateDir('backups'), KEPT_FOR_MS);
  return backup && join(folder, backup);
}

export function backUpFolder(dir: string): string {
  const backup = join(folderOf(dir), backupName(dir));
  makePrivateDir(backup);
  copyFolder(dir, backup);
  return backup;
}

/**
 * What a file was before each of our writes, newest first, as far back as nobody else has touched
 * it. `undefined` stands for no file. This is how a removal finds the very bytes to go back to.
 */
export function* earlierVersions(path: string, text?: string): Generator<string | undefined> {
  let current = text;
  for (const { backup, hashAfter } of writesTo(path)) {
    const earlier = backup && readExactly(join(folderOf(path), backup));
    if (backup && earlier === undefined) return;
    // The journal comes first, so a kill or a full disk leaves an entry for a write that never was.
    if (earlier === current) continue;
    if (hashOf(current ?? '') !== hashAfter) return;
    current = earlier;
    yield current;
  }
}

/** Prefers the bytes that a file once had: it may have been absent, empty or held empty lists. */
export function asItWas({ path, text }: SettingsFile, after: string): string | undefined {
  for (const version of earlierVersions(path, text)) {
    if (meanTheSame(version ?? '', after)) return version;
  }
  return after;
}
