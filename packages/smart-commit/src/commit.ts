import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { sleep } from '@hooks/core';
import {
  currentBranch,
  git,
  gitOrThrow,
  gitOutput,
  headCommit,
  operationInProgress,
  type Checkout,
} from '@hooks/repo';
import { lastWords } from './last-words.ts';
import type { Job } from './job.ts';
import { load, save } from './state.ts';
import { catchUpIndex, expectMove, forgetMove } from './users-index.ts';

/** Where the commit is to go. */
export interface Base {
  readonly branch: string;
  readonly head: string | undefined;
}

const SIGNING_SECONDS = 120;

export function isStillAt(checkout: Checkout, { branch, head }: Base): boolean {
  return (
    headCommit(checkout) === head &&
    currentBranch(checkout) === branch &&
    !operationInProgress(checkout)
  );
}

/** Writes a commit with the user's identity and signing. No hook runs, and no branch moves. */
export async function writeCommit(
  { checkout: { root }, context }: Job,
  { head, tree, message }: { head: string | undefined; tree: string; message: string },
): Promise<{ id: string } | { failure: string }> {
  const signs = (await gitOutput(root, ['config', '--type=bool', 'commit.gpgsign'])) === 'true';
  const flags = [...(head ? ['-p', head] : []), ...(signs ? ['-S'] : [])];
  const result = await git(root, ['commit-tree', ...flags, tree], {
    input: `${message}\n`,
    signal: context.signal,
    timeoutMs: SIGNING_SECONDS * 1000,
    brief: !signs,
  });
  context.signal.throwIfAborted();
  return result.ok
    ? { id: result.stdout.trim() }
    : { failure: lastWords(result, SIGNING_SECONDS, context) };
}

/**
 * Moves the branch to a commit, unless the checkout has moved meanwhile. `paths` follow in the index
 * even where they are staged.
 */
export async function advance(
  checkout: Checkout,
  base: Base,
  { id, subject, paths }: { id: string; subject: string; paths: readonly string[] },
): Promise<{ summary: string; isIndexBehind: boolean } | undefined> {
  await untilUnlocked(checkout);
  await expectMove(checkout, base.branch, paths);
  save(checkout, 'commits', [...(load(checkout, 'commits') ?? []).slice(-50), id]);
  const move = [`refs/heads/${base.branch}`, id, base.head ?? ''];
  const moved =
    isStillAt(checkout, base) &&
    (await git(checkout.root, ['update-ref', '-m', `commit: ${subject}`, ...move]));
  if (!moved || !moved.ok) {
    forgetMove(checkout);
    if (moved && isStillAt(checkout, base)) throw new Error(moved.stderr.trim());
    return undefined;
  }
  const [isCaughtUp, short] = await Promise.all([
    catchUpIndex(checkout),
    gitOrThrow(checkout.root, ['rev-parse', '--short', id]),
  ]);
  return { summary: `${short.stdout.trim()} ${subject}`, isIndexBehind: !isCaughtUp };
}

/** The user may be in the middle of a commit of their own. */
async function untilUnlocked({ gitDir }: Checkout): Promise<void> {
  const lock = join(gitDir, 'index.lock');
  for (let attempt = 0; existsSync(lock); attempt++) {
    if (attempt === 15) throw new Error(`another git process holds ${lock}.`);
    await sleep(200);
  }
}
