import { dirname } from 'node:path';
import { DAY_MS, pruneOld, removeTree, withLock } from '@hooks/core';
import type { Checkout } from '@hooks/repo';
import { draftsOf, folderOf } from './state.ts';
import { catchUpIndex } from './users-index.ts';

/** For the model, the git hooks and the push together. */
export const LIMIT_SECONDS = 1800;

const TERMS = {
  waitMs: 180_000,
  holdMs: LIMIT_SECONDS * 1000,
  busy: 'another commit in this checkout is still running.',
};

/** Runs `work` under the worktree's lock, after finishing whatever a killed run left undone. */
export function exclusively<Result>(
  checkout: Checkout,
  work: () => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  const folder = folderOf(checkout);
  const removeDrafts = (): void => removeTree(draftsOf(checkout));
  return withLock(folder, { ...TERMS, signal }, async () => {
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
