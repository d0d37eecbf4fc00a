import { firstTime, keepWorking, report, tellUser } from '@hooks/core';
import type { AnswerOf, Context, InputOf } from '@hooks/core';
import { historyOf, record } from './history.ts';
import { judge } from './judge.ts';
import type { Options } from './options.ts';

export const TIMEOUT_SECONDS = 60;

export async function review(
  input: InputOf<'stop'>,
  context: Context,
  { model, maxRetries }: Options,
): Promise<AnswerOf<'stop'>> {
  const session = input.session_id;
  const running = (input.background_tasks ?? [])
    .filter(({ status }) => status === 'running')
    .map(({ description }) => `(Still running in the background: ${description})`);
  const text = [...running, input.last_assistant_message ?? ''].join('\n');
  record(session, { kind: 'reply', text }, context);

  const history = historyOf(session);
  const start = history.findLastIndex(({ kind }) => kind === 'request');
  const isSentBack = context.earlier.some(({ verdicts }) =>
    verdicts.some(({ kind }) => kind === 'keepWorking'),
  );
  if (isSentBack || start < 0 || input.permission_mode === 'plan') return undefined;

  const verdict = await judge(history, { model, timeoutSeconds: TIMEOUT_SECONDS }, context);
  if ('fault' in verdict) {
    const why = `the request was not checked, as ${verdict.fault}.`;
    return [
      report('skipped', why),
      firstTime(session, why) ? tellUser(`stop-until-done: ${why}`) : undefined,
    ];
  }
  const { remains } = verdict;
  if (remains === undefined) return report('passed', 'the request is complete');

  const result = report('failed', `the request is not complete: ${remains}`, { holds: true });
  const earlier = history.slice(start).filter(({ kind }) => kind === 'sent-back');
  const isRepeated = earlier.some((entry) => entry.text === remains);
  if (isRepeated || earlier.length >= maxRetries)
    return [result, tellUser(`stop-until-done: the agent stopped with this left: ${remains}`)];
  record(session, { kind: 'sent-back', text: remains }, context);
  return [
    result,
    keepWorking(
      `stop-until-done: a part of the request is not done yet.\n${remains}\nFinish it, or tell the user why you cannot.`,
    ),
  ];
}
