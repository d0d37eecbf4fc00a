import { join } from 'node:path';
import { DAY_MS, pruneOld, readState, removeFile, removeTree, writeState } from '@hooks/core';
import { logDirOf, readLog, type LoggedChange } from './log.ts';
import { objectFile } from './objects.ts';
import { entriesIn, fromRoot, isAtOrIn, isOutside, statsOf } from './paths.ts';
import type { Place } from './place.ts';
import { loadState } from './state.ts';

export interface Retention {
  readonly keepDays: number;
  readonly keepMegabytes: number;
}

const VERSION = 1;
const DEFAULT: Retention = { keepDays: 14, keepMegabytes: 2000 };
const EVERY_MS = 3_600_000;
/** A look that has stored more is followed by pruning at once. */
const NOTABLE_BYTES = 10_000_000;

/** The share of the limit that lost contents keep, however much the files that still exist take up. */
const RESERVED = 0.1;

/** After a look. Whoever shreds a file wants no copy of it left. */
export function pruneAfter(
  { root, store, dir }: Place,
  changes: readonly LoggedChange[],
  shredded: readonly string[],
): void {
  const paths = shredded.map((path) => fromRoot(root, path));
  if (paths.length > 0) {
    const blobs = readLog(dir)
      .flatMap((record) => record.changes)
      .filter(({ path }) => paths.some((each) => isAtOrIn(path, each)))
      .flatMap(({ before }) => before?.blob ?? []);
    forgetContents(store, blobs);
  }
  if (changes.reduce((sum, { after }) => sum + (after?.size ?? 0), 0) < NOTABLE_BYTES) return;
  pruneTimeline(store, readState<Retention>(join(store, 'retention.json'), VERSION) ?? DEFAULT);
}

/** Deletes these contents, or all, but for those that a followed file holds now. */
export function forgetContents(store: string, blobs?: readonly string[]): void {
  const dirs = entriesIn(join(store, 'trees')).map(({ name }) => join(store, 'trees', name));
  const entries = dirs.flatMap((dir) => [...(loadState(dir)?.entries.values() ?? [])]);
  const current = new Set(entries.map(({ version }) => version?.blob));
  for (const blob of blobs ?? entriesIn(join(store, 'objects')).map(({ name }) => name)) {
    if (!current.has(blob)) removeFile(objectFile(store, blob));
  }
  for (const dir of blobs ? [] : dirs) removeTree(logDirOf(dir));
}

/** Prunes if it has not been done for an hour, by the limits that were last given. */
export function pruneNowAndThen(store: string, given?: Retention): void {
  const file = join(store, 'retention.json');
  const stored = readState<Retention>(file, VERSION);
  const isAsBefore =
    !given || (given.keepDays === stored?.keepDays && given.keepMegabytes === stored.keepMegabytes);
  if (isAsBefore && Date.now() - (statsOf(file)?.mtimeMs ?? 0) < EVERY_MS) return;
  pruneTimeline(store, given ?? stored ?? DEFAULT);
}

/**
 * Deletes what is too old, and then the largest contents until the rest fits: one export must not
 * cost many small files their only copy. Contents that are `spared` stay, and `needless` ones go first.
 */
export function pruneTimeline(
  store: string,
  { keepDays, keepMegabytes }: Retention,
  spared: ReadonlySet<string> = new Set(),
  needless: ReadonlySet<string> = new Set(),
): void {
  writeState(join(store, 'retention.json'), VERSION, { keepDays, keepMegabytes });
  const maxAge = keepDays * DAY_MS;
  pruneOld(join(store, 'calls'), DAY_MS);
  const inUse = new Set(spared);
  for (const { name } of entriesIn(join(store, 'trees'))) {
    const dir = join(store, 'trees', name);
    const state = loadState(dir);
    if (state && Date.now() - state.lookedAt > maxAge) removeTree(dir);
    for (const folder of [logDirOf(dir), join(dir, 'conversations')]) pruneOld(folder, maxAge);
    for (const [path, { version, steps }] of loadState(dir)?.entries ?? []) {
      if (isOutside(path)) continue;
      for (const each of [version, ...steps.map(({ before }) => before)])
        if (each) inUse.add(each.blob);
    }
  }

  const objects = entriesIn(join(store, 'objects')).flatMap(({ name }) => {
    const file = join(store, 'objects', name);
    const stats = statsOf(file);
    return stats ? { name, file, size: stats.size, age: Date.now() - stats.mtimeMs } : [];
  });
  const rankOf = ({ name, age }: (typeof objects)[number]): number =>
    age > maxAge ? 2 : Number(needless.has(name));
  // Among those of a like size, the oldest goes first.
  const classOf = ({ size }: { size: number }): number => Math.ceil(Math.log2(size + 1));
  const sizeOf = (list: typeof objects): number => list.reduce((sum, { size }) => sum + size, 0);
  const used = sizeOf(objects.filter(({ name }) => inUse.has(name)));
  const limit = Math.max(keepMegabytes * 1e6, used + keepMegabytes * 1e6 * RESERVED);
  let bytes = sizeOf(objects);
  for (const object of objects.sort(
    (a, b) => rankOf(b) - rankOf(a) || classOf(b) - classOf(a) || b.age - a.age,
  )) {
    if (inUse.has(object.name)) continue;
    if (object.age <= maxAge && bytes <= limit) return;
    removeFile(object.file);
    bytes -= object.size;
  }
}
