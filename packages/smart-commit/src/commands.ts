import { writeFileSync } from 'node:fs';

import { removeFile, sleep, type CommandContext, type Context } from '@hooks/core';
import {
  checkoutFor,
  currentBranch,
  gitOrThrow,
  gitStatus,
  headCommit,
  operationInProgress,
  type Checkout,
} from '@hooks/repo';
import { isPushed, whySkipped } from './branches.ts';
import { isHeldByUser, setHeld } from './conversation.ts';
import { exclusively } from './exclusive.ts';
import { writeMessage } from './message/write.ts';
import type { Options } from './options.ts';
import { prepare } from './prepare.ts';
import { draftsOf, isPaused, load, pauseFile, save } from './state.ts';
import { catchUpIndex, expectMove } from './users-index.ts';
import type { Candidate } from './withhold.ts';

export async function message(options: Options, context: CommandContext): Promise<void> {
  const checkout = checkoutOf(context);
  const entries = await gitStatus(checkout.root);
  if (!entries) throw new Error('git status failed here.');
  const files = entries
    .filter(({ path }) => !path.endsWith('/'))
    .map(({ path, code }) => ({ path, kind: kindOf(code) }));
  const draft = {
    base: headCommit(checkout),
    files,
    indexFile: draftsOf(checkout, 'index'),
    objectsDir: draftsOf(checkout, 'objects'),
  };
  const job = { checkout, options, context };
  const { patches, withheld } = await exclusively(checkout, () => prepare(job, draft));
  if (patches.length === 0) {
    const reasons = withheld
      .slice(0, 10)
      .map(({ path, reason }) => `\nLeft out ${path} (${reason})`);
    throw new Error(`There is nothing to commit.${reasons.join('')}`);
  }
  context.print((await writeMessage(job, patches)).message);
}

export async function undo(context: CommandContext): Promise<void> {
  const checkout = checkoutOf(context);
  const git = async (...args: string[]): Promise<string> =>
    (await gitOrThrow(checkout.root, args)).stdout;
  await exclusively(checkout, async () => {
    const [head, branch, operation] = [
      headCommit(checkout),
      currentBranch(checkout),
      operationInProgress(checkout),
    ];
    if (operation) throw new Error(`Finish the ${operation} first.`);
    if (head === undefined || branch === undefined || !load(checkout, 'commits')?.includes(head)) {
      throw new Error("The last commit on this branch is not smart-commit's, so it stays.");
    }
    const shown = await git(
      'show',
      '--no-patch',
      '--no-show-signature',
      '--format=%P%n%h %s',
      head,
    );
    const [parent, summary] = shown.split('\n');
    if (await git('for-each-ref', '--count=1', '--contains', head, 'refs/remotes')) {
      throw new Error(`${summary} is already pushed. git revert undoes it with a new commit.`);
    }
    await expectMove(checkout, branch, []);
    save(checkout, 'undoneAt', Date.now());
    const move = parent ? ['HEAD', parent, head] : ['-d', 'HEAD', head];
    await git('update-ref', '-m', 'smart-commit: undo', ...move);
    await catchUpIndex(checkout);
    context.print(`Took back ${summary}. Its changes are still in your files.`);
  });
}

export function pause(context: CommandContext): void {
  writeFileSync(pauseFile(checkoutOf(context)), '');
  context.print('smart-commit is paused in this checkout, until you run its "resume" command.');
}

export function resume(context: CommandContext): void {
  const checkout = checkoutOf(context);
  removeFile(pauseFile(checkout));
  setHeld(checkout, false);
  save(checkout, 'resumedAt', Date.now());
  context.print('smart-commit is on in this checkout.');
}

export async function recover(context: CommandContext): Promise<void> {
  // The killed run's git may yet move the branch.
  await sleep(300);
  await exclusively(checkoutOf(context), async () => {});
}

export async function describe(options: Options, context: Context): Promise<string[]> {
  const checkout = checkoutFor(process.cwd(), context.projectDir);
  if (!checkout) return ['This folder is not in git, so nothing is committed.'];
  if (isPaused(checkout)) return ['Paused in this checkout.'];
  if (isHeldByUser('', checkout)) return ['Waiting until you ask for a commit, or resume it.'];
  const branch = currentBranch(checkout);
  if (branch === undefined) return ['Nothing is committed on a detached HEAD.'];
  const job = { checkout, options, context };
  const skipped = await whySkipped(job, branch);
  if (skipped) return [`Nothing is committed on ${branch}, as ${skipped}.`];
  const what = options.include === 'all' ? 'all changes' : "the agent's work";
  return [
    `Commits ${what} on ${branch}, and ${isPushed(job, branch) ? 'pushes it' : 'does not push'}.`,
  ];
}

function checkoutOf({ projectDir }: Context): Checkout {
  const checkout = checkoutFor(process.cwd(), projectDir);
  if (!checkout) throw new Error('This folder is not in git.');
  return checkout;
}

function kindOf(code: string): Candidate['kind'] {
  // A staged delete may have left the file on disk, and then it is checked like any other.
  if (code.endsWith('D')) return 'deleted';
  return code === '??' || code.includes('A') ? 'added' : 'modified';
}
