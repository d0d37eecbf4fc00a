// These run on every prompt and every Stop, so they load nothing more unless they alert.
import {
  tellUser,
  type AnswerOf,
  type Context,
  type StopInput,
  type UserPromptSubmitInput,
  type VerdictOf,
} from '@hooks/core';
import { detailOf } from './one-line.ts';
import { forget, recall, remember, takeFailures } from './memory.ts';
import type { Options } from './options.ts';

export function turnStarted(
  { session_id: session, source }: UserPromptSubmitInput,
  { longTurnSeconds }: Options,
  context: Context,
): AnswerOf<'userPromptSubmit'> {
  // The client wakes the agent when its background work is done; that goes on with the same job.
  const resumes = source === 'system' && recall(session, 'ending')?.paused === true;
  forget(session, 'request', 'ending');
  if (longTurnSeconds !== undefined && !resumes) remember(session, 'start', Date.now());
  return failureReport(context);
}

export async function turnEnded(
  input: StopInput,
  options: Options,
  context: Context,
): Promise<AnswerOf<'stop'>> {
  const { session_id: session, last_assistant_message: message = '' } = input;
  const start = recall(session, 'start');
  // A shell may be a server that never ends, but a subagent will wake the agent again.
  const isOver = input.background_tasks?.every(({ type }) => type === 'shell') ?? true;
  const isLong =
    start !== undefined && Date.now() - start >= (options.longTurnSeconds ?? Infinity) * 1000;
  const report = failureReport(context);
  forget(session, 'request');
  if (isOver && isLong) {
    return [report, ...(await (await import('./waits.ts')).finished(input, options, context))];
  }
  remember(session, 'ending', {
    message: detailOf(message, context),
    alerted: false,
    paused: !isOver,
  });
  return report;
}

export function isUnattended({ env }: Context): boolean {
  return env['CLAUDE_CODE_SESSION_ATTENDED'] === '0';
}

/** The client shows a hook's message at a prompt and at Stop, but not at a notification. */
function failureReport(context: Context): VerdictOf<'tellUser'> | undefined {
  // Nobody reads the messages of `claude -p`, so they wait for a session that someone attends.
  if (isUnattended(context)) return undefined;
  const failures = takeFailures();
  if (failures.length === 0) return undefined;
  const next = 'Try again with: npx @hooks/install run notify-idle test';
  return tellUser(['notify-idle could not deliver an alert.', ...failures, next].join('\n'));
}
