import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { redactSecrets, sleep } from '@hooks/core';
import { git, headCommit, type Checkout, type RunResult } from '@hooks/repo';
import { openGit } from './git.ts';
import { load, save } from './state.ts';
import { catchUpIndex, expectMove } from './users-index.ts';

export interface Plan {
  readonly branch: string;
  readonly head: string | undefined;
  readonly indexFile: string;
  readonly paths: readonly string[];
  readonly message: string;
}

const TIMEOUT_SECONDS = 420;

/** Commits our own index, with the user's hooks, identity and signing. */
export async function commit(
  checkout: Checkout,
  { branch, head, indexFile, paths, message }: Plan,
): Promise<{ summary: string; isIndexBehind: boolean } | { refusal: string }> {
  await untilUnlocked(checkout);
  await expectMove(checkout, branch, paths);
  if (headCommit(checkout) !== head) throw new Error('HEAD moved while the commit was being made.');
  // Not simple-git: it cannot end a hook that hangs, nor keep a signer from asking at the terminal.
  const result = await git(
    checkout.root,
    ['commit', '--quiet', '--cleanup=whitespace', '--file=-'],
    {
      env: { GIT_INDEX_FILE: indexFile, GIT_OPTIONAL_LOCKS: process.env['GIT_OPTIONAL_LOCKS'] },
      input: message,
      timeoutMs: TIMEOUT_SECONDS * 1000,
      maxBytes: 2 ** 20,
      brief: false,
    },
  );
  const isIndexBehind = !(await catchUpIndex(checkout));
  const made = headCommit(checkout);
  // Only a post-commit hook can run out of time after the commit exists.
  if (made === undefined || made === head || (!result.ok && result.ending !== 'timedOut')) {
    return { refusal: lastWords(result, TIMEOUT_SECONDS) };
  }
  save(checkout, 'commits', [...(load(checkout, 'commits') ?? []).slice(-50), made]);
  const summary = await openGit(checkout).show([
    '--no-patch',
    '--no-show-signature',
    '--format=%h %s',
    made,
  ]);
  return { summary: summary.trim(), isIndexBehind };
}

/** The end of what git and its hooks printed. */
export function lastWords(
  { ending, exitCode, stdout, stderr }: RunResult,
  timeoutSeconds: number,
): string {
  if (ending === 'timedOut') return `git did not finish within ${timeoutSeconds} s.`;
  const lines = redactSecrets(stdout + stderr)
    .split('\n')
    .filter((line) => line.trim() && !line.startsWith('hint:'));
  return (
    lines.slice(-15).join('\n').slice(-1500) ||
    `A git hook failed without a word (exit code ${exitCode}).`
  );
}

/** The user may be in the middle of a commit of their own. */
async function untilUnlocked({ gitDir }: Checkout): Promise<void> {
  const lock = join(gitDir, 'index.lock');
  for (let attempt = 0; existsSync(lock); attempt++) {
    if (attempt === 15) throw new Error(`another git process holds ${lock}.`);
    await sleep(200);
  }
}
