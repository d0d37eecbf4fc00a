import { gitCall, type Effect, type Invocation } from '@hooks/shell';

/** The git commands that can discard work, each with a rough test of its arguments. */
const DISCARDING = new Map([
  ['reset', / --ha/],
  ['checkout', /^(?! -b \S+(?: [^-\s]\S*)?$)/],
  ['switch', / (?:-\w*[fC]|--force|--discard)/],
  ['restore', /^(?! --staged(?: [^-\s]\S*)*$)/],
  ['clean', /^/],
  ['rm', /^/],
  ['stash', /^ (?:drop|clear)/],
  ['branch', / (?:-\w*[CDMf]|--force)/],
  ['worktree', /^ remove/],
]);

/** Writing to the kernel's settings replaces no stored data. */
const KERNEL = /^\/(?:proc|sys)\//;

export function destroys({ kind, path = '', device }: Effect): boolean {
  if (device) return kind !== 'read' && kind !== 'copy';
  return kind === 'delete' || (kind === 'overwrite' && !KERNEL.test(path));
}

export function makesOrMoves({ kind, directory }: Effect): boolean {
  return kind === 'move' || (kind === 'create' && directory === true);
}

export function mayDiscard(invocation: Invocation): boolean {
  const call = gitCall(invocation);
  const test = call && DISCARDING.get(call.subcommand);
  return test?.test(call?.args.map(({ text }) => ` ${text}`).join('') ?? '') ?? false;
}
