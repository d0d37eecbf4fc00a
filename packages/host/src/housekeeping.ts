import { statSync, readdirSync, readFileSync, utimesSync } from 'node:fs';
import { basename, join } from 'node:path';
import {
  attempt,
  DAY_MS,
  isAlive,
  pruneOld,
  removeFile,
  removeTree,
  writePrivate,
} from '@hooks/core';
import { LAUNCHER_FILE, RELAY_FILE } from '@hooks/core/runtime';
import { archiveName, isArchive } from './archive.ts';
import type { Installed } from './packs/installed.ts';
import { hostDir, relayDir, type Launch } from './places.ts';

const KEPT_MS = 30 * DAY_MS;

/** Copies the relay and the launcher to where handlers find them when the project's are gone. */
export function keepSpareLauncher({ launcherDir, libraries }: Omit<Launch, 'codeDir'>): void {
  const spare = relayDir();
  const archive = archiveName(libraries);
  const names = [archive, LAUNCHER_FILE, RELAY_FILE];
  const sizesIn = (dir: string): string =>
    names.map((name) => statSync(join(dir, name), { throwIfNoEntry: false })?.size).join();
  // The launcher names its archive, so the archive's name stands for all three.
  if (sizesIn(spare) === sizesIn(launcherDir)) return;
  for (const name of names) writePrivate(join(spare, name), readFileSync(join(launcherDir, name)));
  // For a client whose PATH has no Node.
  writePrivate(join(spare, 'node'), `${process.execPath}\n`);
  for (const name of readdirSync(spare)) {
    if (isArchive(name) && name !== archive) removeFile(join(spare, name));
  }
}

/** Deletes code and records that no conversation has used for a month, and dead workers' folders. */
export function prune({ codeDir, libraries }: Launch, packs: readonly Installed[]): void {
  const now = new Date();
  for (const hash of [
    libraries,
    ...packs.flatMap((pack) => [pack.libraries, pack.packDir && basename(pack.packDir)]),
  ]) {
    if (hash) attempt(() => utimesSync(join(codeDir, hash), now, now));
  }
  for (const folder of ['code', 'conversations', 'removed', 'sessions', 'turns'])
    pruneOld(hostDir(folder), KEPT_MS);
  const runs = join(relayDir(), 'run');
  for (const name of attempt(() => readdirSync(runs)) ?? []) {
    if (!isAlive(Number.parseInt(name))) removeTree(join(runs, name));
  }
}
