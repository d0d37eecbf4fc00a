import { hashOf, report, type Context } from '@hooks/core';
import { currentBranch, headCommit, ifKilled, operationInProgress, type Stop } from '@hooks/repo';
import { join } from 'node:path';
import { NEXT_TIME, skip, type Answer } from './answers.ts';
import { whySkipped } from './branches.ts';
import { conversationOf, isHeldByUser } from './conversation.ts';
import { heldByEarlierStages } from './earlier-stages.ts';
import { exclusively } from './exclusive.ts';
import type { Options } from './options.ts';
import { isPaused, load } from './state.ts';
import { commitWork } from './turn.ts';

const HELD = 'nothing is committed, as you asked. Ask for a commit, or run its "resume" command.';

/** Decides whether there is anything to commit, and whether now is the time. Most Stops end here. */
export async function onStop(stop: Stop, options: Options, context: Context): Promise<Answer> {
  const { checkout, sessionId } = stop;
  if (!checkout) {
    return stop.hasNewWork
      ? skip(stop.root, 'nothing is committed, as this folder is not in git.')
      : [];
  }
  if (load(checkout, 'journal')) await exclusively(checkout, async () => {}, context.signal);
  if (isPaused(checkout)) return [report('skipped', 'paused in this checkout')];
  if (stop.workedAt === 0 && options.include === 'agent') return [];

  const { files, others } =
    options.include === 'all' ? await stop.lookAgain() : { ...stop, others: [] };
  const pending = [...files, ...others].filter(({ committed }) => !committed);
  if (pending.length === 0 || stop.workedAt < (load(checkout, 'undoneAt') ?? 0)) return [];

  const hold = heldByEarlierStages(context);
  if (hold?.isSentBack) return [report('skipped', `no commit, as ${hold.reason}.`)];
  const operation = operationInProgress(checkout);
  if (operation)
    return skip(sessionId, `nothing is committed while this ${operation} is in progress.`);
  const branch = currentBranch(checkout);
  if (branch === undefined) return skip(sessionId, 'nothing is committed on a detached HEAD.');
  const job = { checkout, options, context };
  const skipped = await whySkipped(job, branch);
  if (skipped) return skip(checkout.gitDir, `nothing is committed on ${branch}, as ${skipped}.`);
  const { wish } = conversationOf(sessionId);
  if (isHeldByUser(sessionId, checkout)) return skip(`${sessionId} ${wish?.at}`, HELD);

  const contents = pending.map(({ path, hash, shared }) => [path, hash, shared]);
  // Asking for a commit, or resuming, is a reason to try again.
  const asked = [wish, load(checkout, 'resumedAt')];
  const facts = [sessionId, branch, headCommit(checkout), options, stop.workedAt, contents, asked];
  const situation = hashOf(JSON.stringify(facts));
  if (hold) return skip(situation, `no commit, as ${hold.reason}. ${NEXT_TIME}`);
  if (load(checkout, 'settled')?.includes(situation))
    return [report('skipped', 'what is left uncommitted has not changed')];

  const recover = [process.execPath, join(context.packDir, 'hook.cjs'), 'recover'];
  const cancel = ifKilled(recover, checkout.root);
  try {
    const turn = { ...job, stop, branch, situation };
    return await exclusively(checkout, () => commitWork(turn), context.signal);
  } finally {
    cancel();
  }
}
