import { DAY_MS } from '@hooks/core';
import { disk } from '@hooks/shell/node';
import type { Options } from '../options.ts';
import { listStored, open, remove, wasRestored, type Stored } from './store.ts';
import { MEGABYTE } from './take.ts';

/** Deletes what is too old, then what does not fit. The snapshot just taken always stays. */
export function prune({ keepDays, keepMegabytes }: Options, latest: Stored): void {
  const kept: Stored[] = [];
  for (const stored of listStored().reverse()) {
    if (Date.now() - stored.takenAt > keepDays * DAY_MS) remove(stored);
    else if (stored.id !== latest.id) kept.push(stored);
  }
  let bytes = kept.reduce((sum, stored) => sum + stored.bytes, latest.bytes);
  if (bytes <= keepMegabytes * MEGABYTE) return;

  // Refused commands leave snapshots too, which must not push out the only copy of a real loss.
  const needless = kept.filter((stored) => wasRestored(stored) || isAllStillThere(stored));
  for (const stored of new Set([...needless, ...kept])) {
    if (bytes <= keepMegabytes * MEGABYTE) return;
    remove(stored);
    bytes -= stored.bytes;
  }
}

function isAllStillThere(stored: Stored): boolean {
  const snapshot = open(stored);
  return (
    snapshot?.objects.length === 0 &&
    snapshot.files.every(({ path, modified }) => disk.stat(path)?.modified === modified)
  );
}
