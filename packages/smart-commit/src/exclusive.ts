import { rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { DAY_MS, pruneOld, withLock } from '@hooks/core';
import { STAGE_LIMIT_SECONDS, type Checkout } from '@hooks/repo';
import { draftsOf, folderOf } from './state.ts';
import { catchUpIndex } from './users-index.ts';

const TERMS = {
  waitMs: 180_000,
  holdMs: STAGE_LIMIT_SECONDS.commit * 1000,
  busy: 'another commit in this checkout is still running.',
};

/** Runs `work` under the worktree's lock, after finishing whatever a killed run left undone. */
export function exclusively<Result>(
  checkout: Checkout,
  work: () => Promise<Result>,
): Promise<Result> {
  const folder = folderOf(checkout);
  const removeDrafts = (): void => rmSync(draftsOf(checkout), { recursive: true, force: true });
  return withLock(folder, TERMS, async () => {
    try {
      pruneOld(dirname(folder), 90 * DAY_MS);
      removeDrafts();
      if (!(await catchUpIndex(checkout)))
        throw new Error('another git process has the index locked.');
      return await work();
    } finally {
      removeDrafts();
    }
  });
}
