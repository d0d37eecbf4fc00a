import { gitCall, type Effect, type Invocation } from '@hooks/shell';

/** The git commands that can discard work, each with a rough test of its arguments. */
const DISCARDING = new Map([
  ['reset', / --ha/],
  ['checkout', /^(?! -b \S+(?: [^-\s]\S*)?$)/],
  ['switch', / (?:-\w*[fC]|--force|--discard)/],
  ['restore', /^(?! --staged(?: [^-\s]\S*)*$)/],
  ['clean', /^/],
  ['rm', / (?:-\w*f|--force)/],
  ['stash', /^ (?:drop|clear)/],
  ['branch', / (?:-\w*[Df]|--force)/],
  ['worktree', /^ remove/],
]);

/** An alias cannot take a built-in command's name, so these need no look-up. */
const BUILT_IN = new Set(
  `add am apply archive bisect blame bundle cat-file check-ignore cherry cherry-pick clone commit
  config describe diff diff-tree fetch for-each-ref format-patch fsck gc grep hash-object help init
  log ls-files ls-remote ls-tree merge merge-base mv notes pull push range-diff rebase reflog remote
  rev-list rev-parse revert shortlog show show-ref sparse-checkout status submodule symbolic-ref tag
  update-index update-ref version`.split(/\s+/),
);

/** Writing to one of these stores nothing. */
const STREAM = /^\/(?:dev\/(?:null|zero|full|std\w+|tty\w*|(?:fd|pts|tcp|udp)\/.*)$|proc\/|sys\/)/;

export function destroys({ kind, path = '', device }: Effect): boolean {
  if (device) return kind !== 'read' && kind !== 'copy';
  return kind === 'delete' || (kind === 'overwrite' && !STREAM.test(path));
}

export function makesOrMoves({ kind, directory }: Effect): boolean {
  return kind === 'move' || (kind === 'create' && directory === true);
}

export function mayDiscard(invocation: Invocation): boolean {
  const call = gitCall(invocation);
  const test = call && DISCARDING.get(call.subcommand);
  return test?.test(call?.args.map(({ text }) => ` ${text}`).join('') ?? '') ?? false;
}

export function mayBeGitAlias(invocation: Invocation): boolean {
  const name = gitCall(invocation)?.subcommand;
  return name !== undefined && !BUILT_IN.has(name) && !DISCARDING.has(name);
}
