import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { DAY_MS, makePrivateDir, pruneOld, readState, stateDir, writeState } from '@hooks/core';
import { disk } from '@hooks/shell/node';
import { FORMAT_VERSION, MANIFEST, RESTORED_MARK, type Manifest } from './format.ts';

export interface Stored {
  readonly id: string;
  readonly dir: string;
  readonly takenAt: number;
  readonly bytes: number;
}

export interface Snapshot extends Stored, Manifest {}

const NAME = /^(\d+)-([\da-z]+)-(\d+)$/;
/** What even the smallest file takes on disk. */
const BLOCK_BYTES = 4096;

export function storeDir(): string {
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
  const manifest = readState<Manifest>(join(stored.dir, MANIFEST), FORMAT_VERSION);
  const lists = [manifest?.files, manifest?.folders, manifest?.objects, manifest?.committed];
  return manifest && lists.every(Array.isArray) ? { ...manifest, ...stored } : undefined;
}

export function wasRestored({ dir }: Stored): boolean {
  return existsSync(join(dir, RESTORED_MARK));
}

/**
 * Has `fill` write a snapshot's content into a draft, which one rename then publishes. So a kill
 * at any moment leaves either a whole snapshot or none, and never touches another.
 */
export async function store(
  fill: (dir: string) => Promise<{ manifest: Manifest; sizes: number[] }>,
): Promise<Snapshot> {
  const id = Math.random().toString(16).slice(2, 10).padEnd(8, '0');
  const draft = join(draftsDir(), id);
  for (const dir of [storeDir(), draftsDir()]) makePrivateDir(dir);
  pruneOld(draftsDir(), DAY_MS / 24);
  mkdirSync(draft, { mode: 0o700 });
  try {
    const { manifest, sizes } = await fill(draft);
    writeState(join(draft, MANIFEST), FORMAT_VERSION, manifest);
    const bytes = sizes.reduce((sum, size) => sum + Math.max(size, BLOCK_BYTES), BLOCK_BYTES);
    const takenAt = Date.now();
    const dir = join(storeDir(), `${takenAt}-${id}-${bytes}`);
    renameSync(draft, dir);
    return { ...manifest, id, dir, takenAt, bytes };
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

/** It leaves the list at once, so that a kill cannot leave half a snapshot in it. */
export function remove({ id, dir }: Stored): void {
  const doomed = join(draftsDir(), id);
  makePrivateDir(draftsDir());
  try {
    renameSync(dir, doomed);
  } catch (error) {
    // Another conversation may be pruning too.
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
  }
  rmSync(doomed, { recursive: true, force: true });
}

function draftsDir(): string {
  return stateDir('guard-rm', 'drafts');
}
