import { lstatSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { attempt } from '@hooks/core';
import { findCheckout, headCommit } from '../git/checkout.ts';
import { gitSync } from '../git/run.ts';
import { parseStatus, STATUS } from '../git/status.ts';
import type { Workspace } from './workspace.ts';

/** The files that may have changed, with git's status letters. Outside git, that is all of them. */
export interface Scan {
  readonly codes: ReadonlyMap<string, string>;
  /** The paths that lie inside a submodule. */
  readonly nested: ReadonlySet<string>;
  readonly byGit: boolean;
  /** False for a folder outside git that is too large to list. */
  readonly complete: boolean;
}

export interface FileState {
  readonly path: string;
  readonly absolute: string;
  readonly stats: Stats | undefined;
  readonly stamp: string;
  /** For a submodule, the commit that it has checked out. */
  readonly pointer?: string | undefined;
}

export const GONE = 'gone';

export async function scan({
  root,
  checkout,
}: Pick<Workspace, 'root' | 'checkout'>): Promise<Scan> {
  const found = { codes: new Map<string, string>(), nested: new Set<string>() };
  if (checkout && addStatus(root, '', found)) return { ...found, byGit: true, complete: true };
  const { walk } = await import('./walk.ts');
  const paths = walk(root);
  for (const path of paths ?? []) found.codes.set(path, '??');
  return { ...found, byGit: false, complete: paths !== undefined };
}

export function stateOf(root: string, path: string): FileState {
  const absolute = join(root, path);
  const stats = statsOf(absolute);
  if (!stats?.isDirectory()) {
    const stamp = stats ? `${stats.ctimeMs} ${stats.size} ${stats.ino}` : GONE;
    return { path, absolute, stats, stamp };
  }
  const submodule = findCheckout(absolute);
  // A folder where a file used to be.
  if (submodule?.root !== absolute) return { path, absolute, stats: undefined, stamp: GONE };
  const pointer = headCommit(submodule) ?? '';
  const moved = statsOf(join(submodule.gitDir, 'logs/HEAD')) ?? stats;
  return { path, absolute, stats: moved, stamp: pointer, pointer };
}

/** By its status letters, HEAD lacks the file. */
export function isNew(code: string | undefined): boolean {
  return code === undefined || code === '??' || code.includes('A');
}

export function statsOf(path: string): Stats | undefined {
  return attempt(() => lstatSync(path, { throwIfNoEntry: false }));
}

/** False if git is not installed. */
function addStatus(
  root: string,
  prefix: string,
  found: { codes: Map<string, string>; nested: Set<string> },
): boolean {
  const { status, stdout, stderr, error } = gitSync(join(root, prefix), STATUS);
  if (error && 'code' in error && error.code === 'ENOENT') return false;
  if (status !== 0) throw new Error(`git status failed: ${error?.message ?? stderr.trim()}`);
  const hasSubmodules = statsOf(join(root, prefix, '.gitmodules')) !== undefined;
  for (const { path, code } of parseStatus(stdout)) {
    // Another repository that merely lies here, such as a worktree.
    if (path.endsWith('/')) continue;
    const full = prefix + path;
    // After `git rm --cached` a file is listed twice, and the first tells more.
    if (!found.codes.has(full)) found.codes.set(full, code);
    if (prefix) found.nested.add(full);
    if (hasSubmodules && statsOf(join(root, full, '.git'))) addStatus(root, `${full}/`, found);
  }
  return true;
}
