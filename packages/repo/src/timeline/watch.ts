// Spares a resident process the look before a call, where the system has reported no write since
// the last one. Without a watch, every answer is the same and only takes longer.
import { statfsSync, watch, type FSWatcher } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { attempt } from '@hooks/core';
import { openCalls, type Call } from './calls.ts';
import { JUNK_FILE } from './names.ts';
import { entriesIn, fromRoot, isOutside, lineageOf, statsOf } from './paths.ts';
import type { Place } from './place.ts';
import type { State } from './state.ts';

/** Linux has a limited number of watches for all of a user's programs. */
const MAX_FOLDERS = 3000;
const MAX_TREES = 4;
const QUIET_MS = 150;
const POLL_MS = 1000;
/** Disks that report every write, unlike network and shared ones: ext4, btrfs, xfs, zfs, f2fs, tmpfs, overlay. */
const LOCAL_DISKS = [
  0xef53, 0x9123683e, 0x58465342, 0x2fc12fc1, 0xf2f52010, 0x01021994, 0x794c7630,
];

/** Past its queue's length the system drops events, which may have told of new folders. */
const MAX_EVENTS = 10_000;

interface Watch {
  /** The root's inode. */
  readonly inode: number | undefined;
  events: number;
  readonly watchers: Map<string, FSWatcher>;
  /** Paths that were made, removed or renamed, and so may be folders that have no watcher. */
  readonly renamed: Set<string>;
  /** Folders in which nothing is followed. */
  skipped: ReadonlySet<string>;
  /** The files outside the work tree that are followed. */
  outside: ReadonlySet<string>;
  isDirty: boolean;
  /** The last look succeeded. */
  isRecorded: boolean;
  isBroken: boolean;
  lookMs: number;
  timer?: NodeJS.Timeout;
  look: () => Promise<unknown>;
}

const watches = new Map<string, Watch | undefined>();

/** Undefined where nothing is watching. */
export async function hasChanged({ dir, root }: Place): Promise<boolean | undefined> {
  const known = watches.get(dir);
  if (!known || known.isBroken || known.inode !== statsOf(root)?.ino) return undefined;
  // The second turn of the event loop has read whatever the system had queued before the first.
  await setImmediate();
  await setImmediate();
  return known.isDirty || !known.isRecorded;
}

/** For the start of a look. It gives a function to call with the look's result. */
export async function watchFrom(
  place: Place,
  last: State | undefined,
  look: () => Promise<unknown>,
  mayStart = false,
): Promise<(state: State) => void> {
  if (!mayStart && !watches.get(place.dir)) return () => {};
  const startedAt = Date.now();
  // A process that serves one event has no use for a watch, so it starts at the second look.
  if (!watches.has(place.dir)) {
    watches.set(place.dir, undefined);
    for (const dir of [...watches.keys()].slice(0, -MAX_TREES)) {
      close(watches.get(dir));
      watches.delete(dir);
    }
    return () => {};
  }
  const old = watches.get(place.dir);
  const isSound = old && old.events < MAX_EVENTS && old.inode === statsOf(place.root)?.ino;
  if (!isSound) close(old);
  const known = isSound ? old : start(place, last, look);
  watches.set(place.dir, known);
  await hasChanged(place);
  for (const path of known.renamed) {
    known.watchers.get(path)?.close();
    known.watchers.delete(path);
    addTree(place, known, path);
  }
  known.renamed.clear();
  Object.assign(known, { events: 0, isDirty: false, isRecorded: false, look });
  const wasSkipped = known.skipped;
  return (state) => {
    known.isRecorded = true;
    known.lookMs = Date.now() - startedAt;
    known.skipped = unfollowedIn(state);
    // A new folder of dependencies may have used up the watchers before a look could skip it.
    if (known.isBroken && known.skipped.size > wasSkipped.size) watches.set(place.dir, undefined);
    for (const folder of wasSkipped) {
      if (known.skipped.has(folder)) continue;
      known.renamed.add(resolve(place.root, folder));
      known.isDirty = true;
    }
    const outside = [...state.entries.keys()].filter(isOutside);
    known.outside = new Set(outside.map((path) => resolve(place.root, path)));
    for (const folder of new Set([...known.outside].map(dirname))) {
      if (!known.watchers.has(folder)) addWatcher(place, known, folder);
    }
    if (known.isBroken) lookSoon(place, known);
  };
}

function start(place: Place, last: State | undefined, look: Watch['look']): Watch {
  const { root, checkout } = place;
  const known: Watch = {
    inode: statsOf(root)?.ino,
    events: 0,
    watchers: new Map(),
    renamed: new Set(),
    skipped: unfollowedIn(last),
    outside: new Set(),
    isDirty: true,
    isRecorded: false,
    isBroken: false,
    lookMs: 0,
    look,
  };
  if (process.platform !== 'linux') addWatcher(place, known, root, true);
  else if (LOCAL_DISKS.includes(attempt(() => statfsSync(root).type) ?? 0))
    addTree(place, known, root);
  else known.isBroken = true;
  if (checkout) addWatcher(place, known, checkout.gitDir);
  return known;
}

/** Node's own recursive watch on Linux opens one for each file, and skips no folder. */
function addTree(place: Place, known: Watch, top: string): void {
  if (process.platform !== 'linux' || !statsOf(top)?.isDirectory()) return;
  const folders = [top];
  for (const folder of folders) {
    if (known.isBroken) return;
    const path = fromRoot(place.root, folder);
    if (isOutside(path) || isPassedOver(known, `${path}/`) || basename(path) === '.git') continue;
    addWatcher(place, known, folder);
    for (const entry of entriesIn(folder))
      if (entry.isDirectory()) folders.push(join(folder, entry.name));
  }
}

function addWatcher(place: Place, known: Watch, folder: string, recursive = false): void {
  if (known.isBroken) return;
  try {
    const watcher = watch(folder, { persistent: false, recursive }, (event, name) => {
      known.events++;
      const absolute = join(folder, name ?? '');
      if (!matters(place, known, absolute)) return;
      known.isDirty = true;
      if (event === 'rename') known.renamed.add(absolute);
      lookSoon(place, known);
    });
    known.watchers.get(folder)?.close();
    known.watchers.set(
      folder,
      watcher.on('error', () => close(known)),
    );
    if (known.watchers.size > MAX_FOLDERS) close(known);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') close(known);
  }
}

function matters({ root, checkout, store }: Place, known: Watch, absolute: string): boolean {
  if (dirname(absolute) === checkout?.gitDir) return /^(?:index|\w*HEAD)$/.test(basename(absolute));
  const path = fromRoot(root, absolute);
  if (isOutside(path)) return known.outside.has(absolute);
  return (
    !absolute.startsWith(dirname(store)) &&
    !isPassedOver(known, path) &&
    !JUNK_FILE.test(basename(path))
  );
}

function unfollowedIn(state: State | undefined): Set<string> {
  const folders = new Set(state?.skipped);
  for (const path of state?.entries.keys() ?? [])
    for (const above of lineageOf(path)) folders.delete(above);
  return folders;
}

function isPassedOver({ skipped }: Watch, path: string): boolean {
  return lineageOf(path)
    .slice(1)
    .some((folder) => skipped.has(folder));
}

/**
 * No event tells when the user answers a question, so what is saved meanwhile is kept at once. With
 * no watch it looks again and again, but only for a call that is known to write.
 */
function lookSoon(place: Place, known: Watch): void {
  const isDue = ({ roots, writes, isLogged, inBackground }: Call): boolean =>
    roots.includes(place.root) &&
    (known.isBroken ? !inBackground && (writes.length > 0 || !!isLogged) : known.isDirty);
  known.timer ??= setTimeout(
    () => {
      known.timer = undefined;
      // A failure comes again, and is reported, at the next event.
      if (openCalls(place.store).some(isDue)) known.look().catch(() => {});
    },
    known.isBroken ? Math.max(POLL_MS, known.lookMs * 10) : Math.max(QUIET_MS, known.lookMs * 5),
  ).unref();
}

function close(known: Watch | undefined): void {
  if (!known) return;
  known.isBroken = true;
  for (const watcher of known.watchers.values()) watcher.close();
  known.watchers.clear();
}
