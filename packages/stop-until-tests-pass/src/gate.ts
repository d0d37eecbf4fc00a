import { DAY_MS, firstTime, keepWorking, pruneOld, stateDir, tellUser } from '@hooks/core';
import type { AnswerOf, VerdictOf } from '@hooks/core';
import { fingerprintOf, recordTests, type Stop, type TestReport } from '@hooks/repo';
import { checksFor } from './checks.ts';
import { mayHaveChangedSetup } from './commands.ts';
import { writeMemory, type Memory } from './memory.ts';
import { gaveUp, NO_TESTS, problemOf, sentBack, stillRed, summaryOf } from './messages.ts';
import type { Options } from './options.ts';
import type { Red, Result } from './run-check.ts';
import { runChecks } from './run-checks.ts';
import { weakenedTests } from './weakened/compare.ts';

const MAX_IDLE_STOPS = 2;
const KEEP_MS = 7 * DAY_MS;

interface Visit {
  readonly stop: Stop;
  readonly memory: Memory;
  readonly options: Options;
  readonly projectDir: string;
  readonly transcript: string;
}

/** One stop at which the agent has changed something, or the tests were last seen red. */
export async function gate(visit: Visit): Promise<AnswerOf<'stop'>> {
  const { stop, memory, options, projectDir, transcript } = visit;
  const isNewSetup =
    memory.unfinishedAt !== undefined && mayHaveChangedSetup(transcript, memory.unfinishedAt);
  const mayHold = stop.hasNewWork || memory.holding;
  if (!mayHold && !isNewSetup) return undefined;
  pruneOld(stateDir('stop-until-tests-pass'), KEEP_MS);

  const weakened = stop.hasNewWork ? await weakenedTests(stop, memory, transcript) : undefined;
  const checks = checksFor(options, projectDir, stop);
  const contents = checks.length > 0 ? await fingerprintOf(stop) : undefined;
  const isIdle = !stop.hasNewWork || memory.contents.includes(contents ?? '');
  const standing = isIdle && !isNewSetup ? memory.results : {};
  const results = await runChecks(checks, { ...visit, ...options, contents, standing });
  const unpassed = results.filter(({ outcome }) => outcome !== 'passed');
  const red = results.filter((result) => result.outcome === 'failed');

  // Tests write files, and those are no change by the agent.
  const after = unpassed.length > 0 ? await fingerprintOf(stop) : undefined;
  memory.contents = [contents, after].filter((each) => each !== undefined);
  memory.results = Object.fromEntries(unpassed.map((result) => [result.label, result]));
  memory.idleStops = memory.holding && isIdle ? memory.idleStops + 1 : 0;
  const isFixable = unpassed.some(({ outcome }) => outcome === 'failed' || outcome === 'notRun');
  memory.unfinishedAt = isFixable ? Date.now() : undefined;
  forgetFixed(results, memory);
  const verdict = mayHold ? judge(red, visit) : undefined;
  memory.holding = verdict?.kind === 'keepWorking';
  writeMemory(stop, memory);
  recordTests(stop, { outcome: outcomeOf(results, memory), summary: summaryOf(results) });

  const notices = [weakened, ...noticesOf(results, visit)];
  return [verdict, ...notices.map((text) => (text === undefined ? text : tellUser(text)))];
}

function judge(
  red: readonly Red[],
  { memory, options }: Visit,
): VerdictOf<'keepWorking' | 'tellUser'> | undefined {
  if (red.length === 0) return undefined;
  const unseen = red
    .map((result) => ({ ...result, failures: newFailures(result, memory) }))
    .filter(({ failures }) => failures.length > 0);
  if (unseen.length === 0) return tellUser(stillRed(red));
  if (memory.attempts < options.maxAttempts && memory.idleStops < MAX_IDLE_STOPS) {
    return keepWorking(sentBack(unseen, ++memory.attempts, options.maxAttempts));
  }
  for (const { label, failures } of unseen) {
    memory.givenUp[label] = [...(memory.givenUp[label] ?? []), ...failures.map(({ id }) => id)];
  }
  return tellUser(gaveUp(red, memory.idleStops < MAX_IDLE_STOPS ? memory.attempts : undefined));
}

function newFailures({ label, failures }: Red, { givenUp }: Memory): Red['failures'] {
  const known = new Set(givenUp[label]);
  return failures.filter(({ id }) => !known.has(id));
}

/** A test that was fixed counts as new when it breaks again. A new failure may only be hiding it. */
function forgetFixed(results: readonly Result[], memory: Memory): void {
  for (const result of results) {
    if (result.outcome === 'passed') delete memory.givenUp[result.label];
    if (result.outcome === 'failed' && newFailures(result, memory).length === 0) {
      memory.givenUp[result.label] = result.failures.map(({ id }) => id);
    }
  }
}

function outcomeOf(results: readonly Result[], { holding }: Memory): TestReport['outcome'] {
  const worstFirst = ['failed', 'timedOut', 'notRun', 'passed'] as const;
  const worst = worstFirst.find((each) => results.some(({ outcome }) => outcome === each));
  return worst === 'failed' && !holding ? 'gaveUp' : (worst ?? 'noTests');
}

/** A timeout is news each time. That there is nothing to run, or why it cannot run, is said once. */
function noticesOf(results: readonly Result[], { stop, options }: Visit): string[] {
  if (results.every(({ outcome }) => outcome === 'noTests'))
    return firstTime(stop.root, NO_TESTS) ? [NO_TESTS] : [];
  const isFirst = (text: string): boolean => firstTime(stop.sessionId, stop.root, text);
  return results.flatMap((result) => {
    const text = problemOf(result, options.timeoutSeconds);
    return text !== undefined && (result.outcome === 'timedOut' || isFirst(text)) ? [text] : [];
  });
}
