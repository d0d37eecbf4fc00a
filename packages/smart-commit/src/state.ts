import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { hashOf, readState, stateDir, writeState } from '@hooks/core';
import type { Checkout } from '@hooks/repo';

interface Records {
  /** Present while HEAD may have moved ahead of the user's index. */
  journal: {
    readonly branch: string;
    /** The commit or empty tree that the index was in step with. */
    readonly base: string;
    /** Files of the commit that were staged beforehand. */
    readonly staged: readonly string[];
  };
  /** Our latest commits, last at the end. */
  commits: readonly string[];
  /** When a commit was last taken back. Only newer work is committed after that. */
  undoneAt: number;
  /** The user's last word on commits in any conversation here was to make none. */
  isHeld: boolean;
  resumedAt: number;
  /** Digests of situations in which there was nothing more to do. */
  settled: readonly string[];
}

const VERSION = 1;

export function folderOf({ gitDir }: Checkout): string {
  return stateDir('smart-commit', hashOf(gitDir));
}

/** Exists only under the lock. */
export function draftsOf(checkout: Checkout, ...parts: string[]): string {
  return join(folderOf(checkout), 'drafts', ...parts);
}

export function recordFile(checkout: Checkout, name: keyof Records): string {
  return join(folderOf(checkout), `${name}.json`);
}

export function load<Name extends keyof Records>(
  checkout: Checkout,
  name: Name,
): Records[Name] | undefined {
  return readState(recordFile(checkout, name), VERSION);
}

export function save<Name extends keyof Records>(
  checkout: Checkout,
  name: Name,
  data: Records[Name],
): void {
  writeState(recordFile(checkout, name), VERSION, data);
}

/** In git's own folder, so that it lasts as long as the checkout and no longer. */
export function pauseFile({ gitDir }: Checkout): string {
  return join(gitDir, 'smart-commit-paused');
}

export function isPaused(checkout: Checkout): boolean {
  return existsSync(pauseFile(checkout));
}

/** Stands for a request for no commits that could not be saved. An empty file fits on a full disk. */
export function unsavedHoldFile({ gitDir }: Checkout): string {
  return join(gitDir, 'smart-commit-held');
}
