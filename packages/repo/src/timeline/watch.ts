// Spares a resident process the look before a call, where the system has reported no write since
// the last one. Without a watch, every answer is the same and only takes longer.
import { statfsSync, watch, type FSWatcher } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { attempt, stateDir } from '@hooks/core';
import { openCalls, type Call } from './calls.ts';
import { JUNK_FILE } from './names.ts';
import { entriesIn, fromRoot, isOutside, lineageOf, statsOf } from './paths.ts';
import type { Place } from './place.ts';
import type { State } from './state.ts';

/** Linux has a limited number of watches for all of a user's programs. */
const MAX_FOLDERS = 3000;
const MAX_TREES = 4;
/** Past its queue's length the system drops events, which may have told of new folders. */
const MAX_EVENTS = 10_000;
const QUIET_MS = 150;
const POLL_MS = 1000;
/** Disks that report every write, unlike network and shared ones: ext4, btrfs, xfs, zfs, f2fs, tmpfs, overlay. */
const LOCAL_DISKS = [0xef53, 0x9123683e, 0x58465342, 0x2fc12fc1, 0xf2f52010, 0x1021994, 0x794c7630];

const watches = new Map<string, Watch | undefined>();

class Watch {
  readonly place: Place;
  readonly inode: number | undefined;
  readonly look: () => Promise<unknown>;
  /** Folders in which nothing is followed. */
  skipped: ReadonlySet<string>;
  readonly watchers = new Map<string, FSWatcher>();
  /** Paths that were made, removed or renamed, and so may be folders that have no watcher. */
  readonly renamed = new Set<string>();
  events = 0;
  isDirty = true;
  /** The last look succeeded. */
  isRecorded = false;
  isBroken = false;
  lookMs = 0;
  timer: NodeJS.Timeout | undefined;

  constructor(place: Place, last: State | undefined, look: Watch['look']) {
    const { root, checkout } = place;
    [this.place, this.look, this.skipped] = [place, look, unfollowedIn(last)];
    this.inode = statsOf(root)?.ino;
    // Node's own recursive watch on Linux opens one for each file, and skips no folder.
    if (process.platform !== 'linux') this.add(root, true);
    else if (LOCAL_DISKS.includes(attempt(() => statfsSync(root).type) ?? 0)) this.addTree(root);
    else this.close();
    if (checkout) this.add(checkout.gitDir);
  }

  addTree(top: string): void {
    const folders = process.platform === 'linux' && statsOf(top)?.isDirectory() ? [top] : [];
    for (const folder of folders) {
      if (this.isBroken || basename(folder) === '.git' || !this.matters(join(folder, '-')))
        continue;
      this.add(folder);
      for (const it of entriesIn(folder)) if (it.isDirectory()) folders.push(join(folder, it.name));
    }
  }

  add(folder: string, recursive = false): void {
    if (this.watchers.size >= MAX_FOLDERS) this.close();
    if (this.isBroken) return;
    try {
      const watcher = watch(folder, { persistent: false, recursive }, (event, name) => {
        this.events++;
        const absolute = join(folder, name ?? '');
        if (!this.matters(absolute)) return;
        this.isDirty = true;
        if (event === 'rename') this.renamed.add(absolute);
        this.lookSoon();
      });
      watcher.on('error', () => this.close());
      this.watchers.get(folder)?.close();
      this.watchers.set(folder, watcher);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') this.close();
    }
  }

  matters(absolute: string): boolean {
    const [name, path] = [basename(absolute), fromRoot(this.place.root, absolute)];
    if (dirname(absolute) === this.place.checkout?.gitDir) return /^(?:index|\w*HEAD)$/.test(name);
    const isSkipped = lineageOf(dirname(path)).some((folder) => this.skipped.has(folder));
    return !(
      isSkipped ||
      isOutside(path) ||
      absolute.startsWith(stateDir()) ||
      JUNK_FILE.test(name)
    );
  }

  /**
   * No event tells when the user answers a question, so what is saved meanwhile is looked at soon.
   * With no watch it looks again and again, but only for a call that is known to write.
   */
  lookSoon(): void {
    const isDue = ({ roots, writes, isLogged, inBackground }: Call): boolean =>
      roots.includes(this.place.root) &&
      (this.isBroken ? !inBackground && (writes.length > 0 || !!isLogged) : this.isDirty);
    const lookIfDue = (): void => {
      this.timer = undefined;
      // A failure comes again, and is reported, at the next event.
      if (openCalls().some(isDue)) this.look().catch(() => {});
    };
    const [least, factor] = this.isBroken ? [POLL_MS, 10] : [QUIET_MS, 5];
    this.timer ??= setTimeout(lookIfDue, Math.max(least, this.lookMs * factor)).unref();
  }

  close(): void {
    this.isBroken = true;
    for (const watcher of this.watchers.values()) watcher.close();
    this.watchers.clear();
  }
}

/** Whether this process has looked here before, and so will outlive its event. */
export function isResident({ dir }: Place): boolean {
  return watches.get(dir) !== undefined;
}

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
  look: Watch['look'],
  mayStart = false,
): Promise<((state: State) => void) | undefined> {
  const { dir, root } = place;
  const startedAt = Date.now();
  const old = watches.get(dir);
  if (!old && !mayStart) return undefined;
  // A process that serves one event has no use for a watch, so it starts at the second look.
  if (!watches.has(dir)) {
    for (const [other, oldest] of [...watches.set(dir, undefined)].slice(0, -MAX_TREES)) {
      oldest?.close();
      watches.delete(other);
    }
    return undefined;
  }
  const isSound = old && old.events < MAX_EVENTS && old.inode === statsOf(root)?.ino;
  if (!isSound) old?.close();
  const known = isSound ? old : new Watch(place, last, look);
  watches.set(dir, known);
  await hasChanged(place);
  for (const path of known.renamed) {
    known.watchers.get(path)?.close();
    known.watchers.delete(path);
    known.addTree(path);
  }
  known.renamed.clear();
  Object.assign(known, { events: 0, isDirty: false, isRecorded: false });
  return (state) => {
    Object.assign(known, { isRecorded: true, lookMs: Date.now() - startedAt });
    const skipped = unfollowedIn(state);
    const isNowFollowed = (folder: string): boolean =>
      !skipped.has(folder) && !!statsOf(resolve(root, folder));
    // A new folder of dependencies may have used up the watchers before a look could skip it.
    const mayFitNow = known.isBroken && skipped.size > known.skipped.size;
    if (mayFitNow || [...known.skipped].some(isNowFollowed))
      Object.assign(known, { events: Infinity, isDirty: true });
    known.skipped = skipped;
    if (known.isBroken) known.lookSoon();
  };
}

function unfollowedIn(state: State | undefined): Set<string> {
  const folders = new Set(state?.skipped);
  for (const path of state?.entries.keys() ?? [])
    for (const above of lineageOf(path)) folders.delete(above);
  return folders;
}
