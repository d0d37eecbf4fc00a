import { constants, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  attempt,
  hashOf,
  readState,
  removeFile,
  removeTree,
  stateDir,
  writePrivate,
  writeState,
} from '@hooks/core';
import { contentsOf, objectFile, timelineDir, type LoggedCall } from '@hooks/repo';
import { disk } from '@hooks/shell/node';
import {
  FORMAT_VERSION,
  MANIFEST,
  RESTORED_MARK,
  type FileEntry,
  type Manifest,
} from './format.ts';

export interface Stored {
  readonly id: string;
  readonly dir: string;
  readonly takenAt: number;
  readonly bytes: number;
}

export interface Snapshot extends Omit<Stored, 'dir'>, Manifest {
  /** Where its copies are, if not in the timeline's store. */
  readonly ownDir?: string;
  /** What the timeline knows of its call. */
  readonly ending?: LoggedCall;
}

const NAME = /^(\d+)-([\da-z]+)-(\d+)$/;

function storeDir(): string {
  return stateDir('guard-rm', 'snapshots');
}

/** Latest first. The names say all this, so pruning opens nothing. */
export function listStored(): Stored[] {
  const store = storeDir();
  return (disk.list(store) ?? [])
    .flatMap(({ name }) => {
      const [, takenAt, id, bytes] = NAME.exec(name) ?? [];
      if (id === undefined) return [];
      return { id, dir: join(store, name), takenAt: Number(takenAt), bytes: Number(bytes) };
    })
    .sort((a, b) => b.takenAt - a.takenAt);
}

/** Undefined if it is damaged, or comes from a later release. */
export function open(stored: Stored): Snapshot | undefined {
  const file = join(stored.dir, MANIFEST);
  const current = readState<Manifest>(file, FORMAT_VERSION);
  const manifest = current ?? readState<Manifest>(file, 1);
  const lists = [manifest?.files, manifest?.folders, manifest?.objects, manifest?.committed];
  if (!manifest || !lists.every(Array.isArray)) return undefined;
  return { ...manifest, ...stored, ownDir: current ? undefined : stored.dir };
}

/** The contents are stored first, and a folder without a whole manifest is passed over. */
export function store(id: string, bytes: number, manifest: Manifest): Snapshot {
  const takenAt = Date.now();
  writeState(join(storeDir(), `${takenAt}-${id}-${bytes}`, MANIFEST), FORMAT_VERSION, manifest);
  return { ...manifest, id, takenAt, bytes };
}

export function remove({ dir }: Stored): void {
  // The manifest goes first, so that a kill cannot leave half a snapshot in the list.
  removeFile(join(dir, MANIFEST));
  removeTree(dir);
}

export function copyIn({ ownDir }: Snapshot, name: string): string {
  return ownDir === undefined ? objectFile(timelineDir(), name) : join(ownDir, name);
}

/** A file's bytes, or a symlink's target as a string. Undefined once the copy has been pruned. */
export async function keptOf(
  snapshot: Snapshot,
  { copy, link, change }: FileEntry,
): Promise<Buffer | string | undefined> {
  if (!change)
    return copy === undefined ? link : attempt(() => readFileSync(copyIn(snapshot, copy)));
  const { root, path, before } = change;
  const bytes = await contentsOf({ root, store: timelineDir() }, path, before);
  return ((before?.mode ?? 0) & constants.S_IFMT) === constants.S_IFLNK ? bytes?.toString() : bytes;
}

/** What it needs from the timeline's store. */
export function blobsOf({ ownDir, files, objects }: Snapshot): string[] {
  const names = files.flatMap(({ copy, change }) => [copy, change?.before?.blob]);
  return ownDir === undefined
    ? [...names.filter((name) => name !== undefined), ...objects.map(({ pack }) => pack)]
    : [];
}

type Mark = 'restored' | 'deleted';

/** With a path, the mark is for that part of the snapshot. */
export function mark(kind: Mark, id: string, path = ''): void {
  writePrivate(markFile(kind, id, path), '');
}

export function hasMark(kind: Mark, id: string, path = ''): boolean {
  return existsSync(markFile(kind, id, path));
}

export function wasRestored({ id, ownDir }: Snapshot): boolean {
  return (
    hasMark('restored', id) || (ownDir !== undefined && existsSync(join(ownDir, RESTORED_MARK)))
  );
}

export function marksDir(): string {
  return stateDir('guard-rm', 'marks');
}

function markFile(kind: Mark, id: string, path: string): string {
  return join(marksDir(), `${id}-${kind}${path && `-${hashOf(path)}`}`);
}
