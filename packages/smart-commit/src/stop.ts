import { firstTime, hashOf, tellUser, type Context } from '@hooks/core';
import { currentBranch, operationInProgress, type Stop } from '@hooks/repo';
import type { Options } from './options.ts';
import { isPaused, load } from './state.ts';

export type Notice = ReturnType<typeof tellUser> | undefined;

/** Decides, from a few small files, whether there is anything to do. Most Stops end here. */
export async function onStop(stop: Stop, options: Options, context: Context): Promise<Notice> {
  const { checkout, sessionId } = stop;
  if (!checkout) {
    return stop.hasNewWork
      ? sayOnce(stop.root, 'nothing is committed, as this folder is not in git.')
      : undefined;
  }
  if (load(checkout, 'journal'))
    await (await import('./exclusive.ts')).exclusively(checkout, async () => {});
  if (isPaused(checkout) || stop.isSentBack) return undefined;
  if (stop.workedAt === 0 && options.include === 'agent') return undefined;

  const { files, others } =
    options.include === 'all' ? await stop.lookAgain() : { ...stop, others: [] };
  const pending = [...files, ...others].filter(({ committed }) => !committed);
  if (pending.length === 0 || stop.workedAt < (load(checkout, 'undoneAt') ?? 0)) return undefined;

  const operation = operationInProgress(checkout);
  if (operation)
    return sayOnce(sessionId, `nothing is committed while this ${operation} is in progress.`);
  const branch = currentBranch(checkout);
  if (branch === undefined) return sayOnce(sessionId, 'nothing is committed on a detached HEAD.');

  const contents = pending.map(({ path, hash, shared }) => [path, hash, shared]);
  const situation = hashOf(JSON.stringify([sessionId, branch, options, stop.workedAt, contents]));
  if (load(checkout, 'settled')?.includes(situation)) return undefined;
  const { finishTurn } = await import('./turn.ts');
  return finishTurn({ stop, checkout, branch, situation, options, context });
}

export function say(lines: readonly string[]): Notice {
  return lines.length === 0
    ? undefined
    : tellUser(lines.map((line) => `smart-commit: ${line}`).join('\n'));
}

export function sayOnce(scope: string, line: string): Notice {
  return firstTime(scope, line) ? say([line]) : undefined;
}
