import { existsSync } from 'node:fs';
import {
  firstTime,
  knownSecretsOf,
  messageOf,
  tellUser,
  type AnswerOf,
  type Context,
  type SessionEndInput,
  type StopInput,
} from '@hooks/core';
import { eventTime, type CallEntry, type Entry } from '../entries.ts';
import { append, logOf } from '../store.ts';
import { unnamedChanges } from './changes.ts';
import { count, isOpen, summaryOf, tallyBackTo, type Tally } from './tally.ts';
import { callsInTranscript } from './transcript.ts';
import { verdictsIn } from './verdicts.ts';

export async function recordStop(input: StopInput, context: Context): Promise<AnswerOf<'stop'>> {
  const log = logOf(context.projectDir, input.session_id);
  const warning = await closeTurn(input, context, log);
  append(log, [{ type: 'stop', time: eventTime(), verdicts: verdictsIn(context) }]);
  return warning;
}

export async function recordEnd(input: SessionEndInput, context: Context): Promise<void> {
  const log = logOf(context.projectDir, input.session_id);
  const hasTranscript = existsSync(input.transcript_path);
  // A turn that was interrupted had no Stop.
  await closeTurn(input, context, log);

  const run = tallyBackTo(log, opensRun);
  const calls = hasTranscript
    ? missingCalls(run, input.transcript_path, context)
    : refusedCalls(run);
  for (const call of calls) count(run, call);
  const time = eventTime();
  append(log, [...calls, { type: 'end', time, reason: input.reason, ...summaryOf(run, time) }]);
}

/** Writes what the hooks of the turn's calls could not know. */
async function closeTurn(
  input: StopInput | SessionEndInput,
  context: Context,
  log: string,
): Promise<ReturnType<typeof tellUser> | undefined> {
  const turn = tallyBackTo(log, (entry) => entry.type === 'stop' || opensRun(entry));
  const calls = missingCalls(turn, input.transcript_path, context);
  append(log, calls);
  for (const call of calls) count(turn, call);
  try {
    const files = await unnamedChanges(input, context, turn);
    if (files.length > 0) append(log, [{ type: 'changes', time: eventTime(), files }]);
    return undefined;
  } catch (error) {
    const warning = `audit-log cannot tell which files commands changed: ${messageOf(error)}`;
    return firstTime(input.session_id, warning) ? tellUser(warning) : undefined;
  }
}

/** A conversation that is resumed has several runs, each with its own summary. */
function opensRun(entry: Entry): boolean {
  return entry.type === 'start' && entry.source !== 'compact';
}

function missingCalls(tally: Tally, transcript: string, context: Context): CallEntry[] {
  if (tally.since === undefined) return [];
  return [
    ...callsInTranscript(
      transcript,
      tally.since,
      (id) => isOpen(tally, id),
      knownSecretsOf(context),
    ),
  ].reverse();
}

/** Had one of these run, its hook would have told how it ended. */
function refusedCalls(run: Tally): CallEntry[] {
  const refused = run.passedOver.filter(({ id }) => isOpen(run, id)).reverse();
  return refused.map((call) => ({ ...call, outcome: 'never-ran', verdicts: undefined }));
}
