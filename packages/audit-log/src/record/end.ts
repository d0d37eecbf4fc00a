import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  firstTime,
  messageOf,
  tellUser,
  type AnswerOf,
  type Context,
  type SessionEndInput,
  type StopInput,
} from '@hooks/core';
import { eventTime } from '../entries.ts';
import { append, logOf } from '../store.ts';
import { unnamedChanges } from './changes.ts';
import { count, opensRun, opensTurn, summaryOf, tallyBackTo } from './tally.ts';
import { missingCalls } from './transcript.ts';

/** Time for the last call's hook to write, where no transcript can stand in for it. */
const GRACE_MS = 1000;

export async function recordStop(input: StopInput, context: Context): Promise<AnswerOf<'stop'>> {
  const log = logOf(context.projectDir, input.session_id);
  const warning = await closeTurn(input, context, log);
  append(log, [{ type: 'stop', time: eventTime() }]);
  return warning;
}

export async function recordEnd(input: SessionEndInput, context: Context): Promise<void> {
  const log = logOf(context.projectDir, input.session_id);
  const partial = !existsSync(input.transcript_path) && tallyBackTo(log, opensRun).prompts > 0;
  if (partial) await sleep(GRACE_MS);
  // A turn that was interrupted had no Stop.
  await closeTurn(input, context, log);

  const run = tallyBackTo(log, opensRun);
  const calls = missingCalls(run, input.transcript_path);
  for (const call of calls) count(run, call);
  const time = eventTime();
  const summary = { ...summaryOf(run, time), ...(partial && { partial }) };
  append(log, [...calls, { type: 'end', time, reason: input.reason, ...summary }]);
}

/** Writes what the hooks of the turn's calls could not know. */
async function closeTurn(
  input: StopInput | SessionEndInput,
  context: Context,
  log: string,
): Promise<ReturnType<typeof tellUser> | undefined> {
  const turn = tallyBackTo(log, opensTurn);
  const calls = missingCalls(turn, input.transcript_path);
  // A subagent in the background may be in the middle of a call.
  append(
    log,
    calls.filter(({ outcome }) => outcome !== 'unfinished'),
  );
  for (const call of calls) count(turn, call);
  try {
    const files = await unnamedChanges(input, context, log, turn);
    if (files.length > 0) append(log, [{ type: 'changes', time: eventTime(), files }]);
    return undefined;
  } catch (error) {
    const warning = `audit-log cannot tell which files commands changed: ${messageOf(error)}`;
    return firstTime(input.session_id, warning) ? tellUser(warning) : undefined;
  }
}
