import { hashOf, type Context } from '@hooks/core';
import type { Stop } from '@hooks/repo';
import type { Check } from '../checks.ts';
import { withoutNumbers, type Failure } from '../failures/reader.ts';
import { conversationDir, type Memory } from '../memory.ts';
import { isPassedByAgent } from '../own-runs.ts';
import { narrowed } from './narrow.ts';
import { refusalOf } from './refusal.ts';
import { runCheck, type Result } from './run-check.ts';

const REMEMBERED_PASSES = 20;
/** A check that hangs, although it has ended before, gets this many times as long as it then took. */
const PATIENCE = 3;
const MIN_PATIENCE_SECONDS = 10;

export interface Round {
  readonly stop: Stop;
  readonly memory: Memory;
  readonly context: Context;
  readonly timeoutSeconds: number;
  readonly deadline: number;
  /** The tree's fingerprint, where one could be taken. */
  readonly contents: string | undefined;
  /** The last results of this turn still hold. */
  readonly isUnchanged: boolean;
  /** The tests that sent the agent back are still part of the checks. */
  readonly retries: boolean;
}

/** Runs each check that has no result for these contents. One that fails does not stop the rest. */
export async function runChecks(checks: readonly Check[], round: Round): Promise<Result[]> {
  const { memory, contents } = round;
  const known = new Map(checks.map((check) => [check, knownResult(check, round)]));
  for (const check of checks.filter((each) => round.retries && !known.get(each))) {
    const result = await retryFailed(check, round);
    if (result) return [result];
  }
  const results: Result[] = [];
  for (const check of checks) {
    const result = known.get(check) ?? (await runWhole(check, round));
    if (result.outcome === 'passed' && contents !== undefined) {
      const passes = new Set([...(memory.passed[check.label] ?? []), contents]);
      memory.passed[check.label] = [...passes].slice(-REMEMBERED_PASSES);
    }
    results.push(result);
  }
  return results;
}

export function logOf({ sessionId, root }: Stop, label: string): string {
  return conversationDir(sessionId, `${hashOf(root + label)}.log`);
}

function knownResult(
  check: Check,
  { stop, memory, contents, isUnchanged }: Round,
): Result | undefined {
  const { label } = check;
  const isPassed =
    contents !== undefined &&
    (memory.passed[label]?.includes(contents) || isPassedByAgent(check, stop.sessionId, contents));
  if (isPassed) return { label, outcome: 'passed' };
  return isUnchanged ? memory.results[label] : undefined;
}

/** Runs only the tests that sent the agent back. Failing in another way, they may just need the rest. */
async function retryFailed(check: Check, round: Round): Promise<Result | undefined> {
  const { stop, memory, context, deadline } = round;
  const last = memory.isSentBack ? memory.results[check.label] : undefined;
  const counted = new Set(memory.red?.failures.map(({ id }) => id));
  const failures =
    last?.outcome === 'failed' ? last.failures.filter(({ id }) => counted.has(id)) : [];
  const command = failures.length > 0 && narrowed(check, failures, { byTitle: true });
  if (!command || (await refusalOf(check, context))) return undefined;
  const terms = { context, deadline, roots: [stop.root] as const, log: logOf(stop, check.label) };
  const result = await runCheck({ ...check, command }, terms);
  if (result.outcome !== 'failed') return result.outcome === 'timedOut' ? result : undefined;
  const keyOf = ({ id, error }: Failure): string => id + withoutNumbers(error.split('\n')[0] ?? '');
  const before = new Set(failures.map(keyOf));
  const still = result.failures.filter(({ id }) => counted.has(id));
  return still.some((each) => before.has(keyOf(each)))
    ? { ...result, failures: still, isPartial: true }
    : undefined;
}

async function runWhole(check: Check, round: Round): Promise<Result> {
  const { stop, memory, context, timeoutSeconds } = round;
  const { label } = check;
  const [log, began, took] = [logOf(stop, label), Date.now(), memory.took[label]];
  const hasTimedOut = (memory.timedOut[label] ?? 0) >= timeoutSeconds;
  if (hasTimedOut && (took === undefined || took * PATIENCE > timeoutSeconds))
    return { label, outcome: 'timedOut', log, seconds: 0 };
  const reason =
    began < round.deadline
      ? await refusalOf(check, context)
      : 'The checks before it used up "timeoutSeconds".';
  if (reason) return { label, outcome: 'notRun', reason };

  const patience = hasTimedOut ? Math.max((took ?? 0) * PATIENCE, MIN_PATIENCE_SECONDS) : Infinity;
  const deadline = Math.min(round.deadline, Date.now() + patience * 1000);
  const result = await runCheck(check, { context, deadline, roots: [stop.root], log });
  if (result.outcome === 'timedOut') {
    // One that was left little of the time has not been shown to be slow.
    if (round.deadline - began > timeoutSeconds * 500) memory.timedOut[label] = timeoutSeconds;
  } else if (result.outcome === 'passed' || (result.outcome === 'failed' && !result.isPartial)) {
    memory.took[label] = (Date.now() - began) / 1000;
    delete memory.timedOut[label];
  }
  return result;
}
