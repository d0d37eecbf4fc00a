import { existsSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { isCheckoutRoot, removeTree } from '@hooks/core';
import { git, splitZ } from '@hooks/repo';
import { outputIn } from '../repository/load.ts';
import type { Addition } from './draft.ts';
import { writtenIn } from './written.ts';

/** More than this would not fit a command line, so the whole worktree is listed. */
const MAX_PATHSPECS = 100;

/** The untracked files that `git add` may take: those on disk, and these others. */
export async function newFiles(
  root: string,
  step: Addition,
  others: readonly string[],
): Promise<string[]> {
  const isForced = step.takes === 'ignored';
  const { included } = step.pathspec;
  const within = included.length > MAX_PATHSPECS ? [] : included.map((path) => path || '.');
  const list = ['ls-files', '-z', '--others', ...(isForced ? [] : ['--exclude-standard'])];

  const paths = await withGitDir(root, async (folder, place) => {
    const onDisk = splitZ(await outputIn(folder, [...place, ...list, '--', ...within]));
    if (isForced || others.length === 0) return [...onDisk, ...others];
    const check = [...place, 'check-ignore', '--no-index', '--stdin', '-z'];
    const { stdout } = await git(folder, check, { input: others.join('\0') });
    const ignored = new Set(splitZ(stdout));
    return [...onDisk, ...others.filter((path) => !ignored.has(path))];
  });
  const present = [...new Set(paths)].filter((path) => step.fs.stat(`${root}/${path}`));
  return isForced ? present : withoutNewlyIgnored(root, step, present);
}

/** Git lists files only for a repository, so a folder that has none yet borrows an empty one. */
async function withGitDir<Result>(
  root: string,
  work: (folder: string, flags: readonly string[]) => Promise<Result>,
): Promise<Result> {
  if (isCheckoutRoot(root)) return work(root, []);
  const scratch = mkdtempSync(join(tmpdir(), 'guard-push-'));
  try {
    await outputIn(scratch, ['init', '--quiet', '--template=']);
    const folder = existsSync(root) ? root : scratch;
    return await work(folder, ['--git-dir', join(scratch, '.git'), '--work-tree', folder]);
  } finally {
    removeTree(scratch);
  }
}

/** In `echo .env >> .gitignore && git add .`, git has not seen the new rule yet. */
async function withoutNewlyIgnored(root: string, step: Addition, all: string[]): Promise<string[]> {
  let paths = all;
  for (const file of writtenIn(root, step)) {
    if (posix.basename(file) !== '.gitignore') continue;
    const { default: ignore } = await import('ignore');
    const rules = ignore({ ignorecase: false }).add(step.fs.read(`${root}/${file}`) ?? '');
    const folder = file.slice(0, -'.gitignore'.length);
    paths = paths.filter(
      (path) => !path.startsWith(folder) || !rules.ignores(path.slice(folder.length)),
    );
  }
  return paths;
}
