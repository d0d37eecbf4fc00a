import { gitOperation, isGit, type Effect, type Invocation } from '@hooks/shell';

/** Writing to the kernel's settings replaces no stored data. */
const KERNEL = /^\/(?:proc|sys)\//;

export function destroys({ kind, path = '', device }: Effect): boolean {
  if (device) return kind !== 'read' && kind !== 'copy';
  return kind === 'delete' || (kind === 'overwrite' && !KERNEL.test(path));
}

/** A quick test, from the arguments alone. */
export function mayDiscard(invocation: Invocation): boolean {
  const git = gitOperation(invocation);
  if (isGit(git, 'reset')) return git.has('hard');
  if (isGit(git, 'checkout')) return git.flags.join() !== 'create' || git.operands.length > 1;
  if (isGit(git, 'switch')) return git.has('force', 'force-create', 'discard-changes');
  if (isGit(git, 'restore')) return git.has('worktree') || !git.has('staged');
  if (isGit(git, 'branch')) return git.has('force', 'C', 'D', 'M');
  return isGit(git, 'clean', 'rm', 'stash drop', 'stash clear', 'worktree remove');
}
