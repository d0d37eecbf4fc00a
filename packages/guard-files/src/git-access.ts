import {
  gitOperation,
  isGit,
  pathFrom,
  word,
  type GitOperation,
  type Invocation,
} from '@hooks/shell';
import type { Access } from './access.ts';
import { real } from './places.ts';

/** The files that a git command names, and would print, change or add by force. */
export function gitAccesses(invocation: Invocation): Access[] {
  const git = gitOperation(invocation);
  if (!git) return [];
  const does = gitAccess(git);
  if (!does) return [];
  const hasPattern = isGit(git, 'grep') && !git.has('e', 'f');
  return git.operands.slice(hasPattern ? 1 : 0).flatMap(({ text }): Access[] => {
    const path = pathFrom(git.cwd, word(text.replace(/^[^:]*:(?:\d:)?/, ''))).value;
    // An operand that names no file is a branch, which may be called anything.
    if (path === undefined || (!text.includes(':') && !invocation.fs.stat(path))) return [];
    return [
      {
        does,
        paths: [path, real(path)],
        recursive: git.subcommand === 'rm',
      },
    ];
  });
}

function gitAccess(git: GitOperation): Access['does'] | undefined {
  if (isGit(git, 'grep')) {
    const isQuiet = git.has(
      'quiet',
      'count',
      'name-only',
      'files-with-matches',
      'files-without-match',
    );
    return isQuiet ? undefined : 'read';
  }
  if (isGit(git, 'show', 'cat-file', 'blame', 'diff', 'log')) {
    const isQuiet = git.has('e', 'stat', 'name-only', 'name-status', 'quiet');
    return isQuiet || (git.name === 'log' && !git.has('patch')) ? undefined : 'read';
  }
  if (isGit(git, 'rm', 'mv', 'restore', 'checkout'))
    return git.has('worktree') || !git.has('dry-run', 'cached', 'staged') ? 'write' : undefined;
  // Forcing gets an ignored file into a commit.
  return isGit(git, 'add') && git.has('force') && !git.has('dry-run') ? 'copy' : undefined;
}
