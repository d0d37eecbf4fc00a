import { DAY_MS, pruneOld } from '@hooks/core';
import { pruneNowAndThen, pruneTimeline, timelineDir } from '@hooks/repo';
import { disk } from '@hooks/shell/node';
import type { Options } from '../options.ts';
import {
  blobsOf,
  listStored,
  marksDir,
  open,
  remove,
  wasRestored,
  type Snapshot,
} from './store.ts';

/** A smaller snapshot is no reason to weigh the whole store. */
const NOTABLE_BYTES = 100_000;

/** Deletes what is too old, then what does not fit. The snapshot just taken always stays. */
export function prune(options: Options, latest: Snapshot): void {
  const maxAge = options.keepDays * DAY_MS;
  pruneOld(marksDir(), maxAge);
  for (const stored of listStored()) if (Date.now() - stored.takenAt > maxAge) remove(stored);
  if (latest.bytes < NOTABLE_BYTES) return pruneNowAndThen(timelineDir(), options);

  // Refused commands leave snapshots too, which must not push out the only copy of a real loss.
  const snapshots = listStored().flatMap((stored) => open(stored) ?? []);
  const isNeedless = (each: Snapshot): boolean => wasRestored(each) || isAllStillThere(each);
  const needless = new Set(snapshots.filter(isNeedless).flatMap(blobsOf));
  for (const blob of snapshots.filter((each) => !isNeedless(each)).flatMap(blobsOf))
    needless.delete(blob);
  pruneTimeline(timelineDir(), options, new Set(blobsOf(latest)), needless);
}

function isAllStillThere({ objects, files }: Snapshot): boolean {
  return (
    objects.length === 0 &&
    files.every(({ path, modified }) => disk.stat(path)?.modified === modified)
  );
}
