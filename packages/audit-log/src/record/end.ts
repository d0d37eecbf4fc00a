import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { SessionEndInput, StopInput } from '@hooks/core';
import { eventTime, type CallEntry, type Entry } from '../entries.ts';
import { append, logOf } from '../store.ts';
import { count, isOpen, summaryOf, tallyBackTo, type Tally } from './tally.ts';
import { callsInTranscript } from './transcript.ts';

/** Time for the last call's hooks to write, where no transcript can stand in for them. */
const GRACE_MS = 1000;

export function recordStop(input: StopInput, projectDir: string): void {
  const log = logOf(projectDir, input.session_id);
  const turn = tallyBackTo(log, (entry) => entry.type === 'stop' || opensRun(entry));
  append(log, [...missingCalls(turn, input.transcript_path), { type: 'stop', time: eventTime() }]);
}

export async function recordEnd(input: SessionEndInput, projectDir: string): Promise<void> {
  const log = logOf(projectDir, input.session_id);
  const hasTranscript = existsSync(input.transcript_path);
  let run = tallyBackTo(log, opensRun);
  if (!hasTranscript && run.prompts > 0) {
    await sleep(GRACE_MS);
    run = tallyBackTo(log, opensRun);
  }
  const calls = hasTranscript ? missingCalls(run, input.transcript_path) : refusedCalls(run);
  for (const call of calls) count(run, call);
  const time = eventTime();
  append(log, [...calls, { type: 'end', time, reason: input.reason, ...summaryOf(run, time) }]);
}

/** A conversation that is resumed has several runs, each with its own summary. */
function opensRun(entry: Entry): boolean {
  return entry.type === 'start' && entry.source !== 'compact';
}

function missingCalls(tally: Tally, transcript: string): CallEntry[] {
  if (tally.since === undefined) return [];
  return [...callsInTranscript(transcript, tally.since, (id) => isOpen(tally, id))].reverse();
}

/** Had one of these run, its hook would have told how it ended. */
function refusedCalls(run: Tally): CallEntry[] {
  const refused = run.passedOver.filter(({ id }) => isOpen(run, id)).reverse();
  return refused.map((call) => ({ ...call, outcome: 'never-ran' }));
}
