import { DAY_MS, firstTime, keepWorking, pruneOld, report, stateDir, tellUser } from '@hooks/core';
import type { AnswerOf, Context } from '@hooks/core';
import { fingerprintOf, recordTests, type Stop, type TestReport } from '@hooks/repo';
import { add, findOldFailures, forgetFixed, recallOldFailures, without } from './blame.ts';
import { checksFor, testsLeftOut } from './checks.ts';
import { except, judge } from './judge.ts';
import { writeMemory, type Memory } from './memory.ts';
import * as messages from './messages.ts';
import type { Options } from './options.ts';
import { requestOf } from './request.ts';
import type { Red, Result } from './run/run-check.ts';
import { runChecks } from './run/run-checks.ts';
import { rememberRed, standingResults, startOf } from './turn.ts';
import { reviewTests } from './weakened/review.ts';

const KEEP_MS = 7 * DAY_MS;

interface Inputs {
  readonly stop: Stop;
  readonly memory: Memory;
  readonly options: Options;
  readonly context: Context;
}

/** One stop at which the agent has changed something, or may have mended what held the work. */
export async function verifyWork(inputs: Inputs): Promise<AnswerOf<'stop'>> {
  const { stop, memory, options, context } = inputs;
  pruneOld(stateDir('stop-until-tests-pass'), KEEP_MS);
  const { request = requestOf(''), root, failing } = startOf(stop.sessionId) ?? {};
  if (!memory.hasRun) recallOldFailures(inputs, root === stop.root ? failing : {});
  const changed = notePaths(stop, memory);
  const checks = await checksFor(options, context, stop.root, memory.pending);
  const { evasions, notices } = await reviewTests(stop, memory, { changed, request, checks });
  const weakened = messages.weakened(notices).map(tellUser);
  const mayHold = stop.hasNewWork || memory.isSentBack;
  if (evasions.length > 0 && memory.attempts > 0 && !memory.isWarned) {
    const hold = messages.EVADED;
    writeMemory(stop, { ...memory, isWarned: true, isSentBack: true, hold });
    recordTests(stop, { outcome: 'failed', summary: hold });
    return [
      keepWorking(messages.restore(evasions)),
      ...weakened,
      report('failed', hold, { holds: true }),
    ];
  }

  const contents = checks.length > 0 ? await fingerprintOf(stop) : undefined;
  const isIdle = !stop.hasNewWork || memory.contents.includes(contents ?? '');
  const standing = standingResults(stop.sessionId);
  const isUnchanged = isIdle && standing.holds() && memory.contents.includes(contents ?? '');
  const deadline = Date.now() + options.timeoutSeconds * 1000;
  const round = {
    ...inputs,
    ...options,
    deadline,
    contents,
    isUnchanged,
    retries: evasions.length === 0,
  };
  const results = await runChecks(checks, round);
  const unpassed = results.filter(({ outcome }) => outcome !== 'passed');
  const red = results.filter((result) => result.outcome === 'failed');
  // Tests write files, and those are no change by the agent.
  const after = unpassed.length > 0 && !isUnchanged ? await fingerprintOf(stop) : undefined;
  if (!isUnchanged) memory.contents = [contents, after].filter((each) => each !== undefined);
  memory.results = Object.fromEntries(unpassed.map((result) => [result.label, result]));
  memory.idleStops = memory.isSentBack && isIdle ? memory.idleStops + 1 : 0;

  forgetFixed(results, [memory.old, memory.caused.ids, memory.givenUp, memory.wanted]);
  const countsOld = options.oldFailures === 'hold' || request.fixesTests;
  if (!countsOld) await findOldFailures(results, checks, round);
  const counted = countsOld ? red : except(red, memory.old);
  const verdict = mayHold ? judge(counted, { ...inputs, ...options, request, checks }) : undefined;
  memory.isSentBack = verdict?.kind === 'keepWorking';
  // Old failures that stop a run early leave the agent's work untested.
  const isLetThrough = (result: Result): boolean =>
    result.outcome === 'noTests' || (result.outcome === 'failed' && !result.isPartial);
  const isClear = counted.length === 0 && unpassed.every(isLetThrough);
  const summary = messages.summaryOf(results, counted);
  memory.hold = evasions.length > 0 ? messages.EVADED : isClear ? undefined : summary;
  if (memory.hold === undefined) Object.assign(memory, { pending: [], red: undefined });
  const old = countsOld ? [] : untoldOldFailures(red, memory);
  writeMemory(stop, memory);
  if (memory.hold !== undefined) standing.begin();
  const ids = red.map(({ label, failures }) => [label, failures.map(({ id }) => id)] as const);
  rememberRed(stop.root, { contents: memory.contents, ids: Object.fromEntries(ids) });
  const hasNoTests =
    results.length > 0
      ? results.every(({ outcome }) => outcome === 'noTests')
      : (await checksFor(options, context, stop.root)).length === 0;
  recordTests(stop, {
    outcome: hasNoTests && isClear ? 'noTests' : outcomeOf(results, memory),
    summary,
  });

  const told = [
    ...(memory.isSentBack || !mayHold ? [] : messages.evaded(evasions)).filter((text) =>
      firstTime(stop.sessionId, text),
    ),
    ...old.map(messages.alreadyFailing),
    ...(hasNoTests && firstTime(stop.root, messages.NO_TESTS) ? [messages.NO_TESTS] : []),
    ...(await problemsOf(results, inputs)),
  ];
  const hasRun = results.some(({ outcome }) => outcome === 'passed' || outcome === 'failed');
  const isRed = counted.length > 0 || evasions.length > 0;
  const outcome = isRed ? 'failed' : isClear && hasRun ? 'passed' : 'skipped';
  const holds = memory.hold !== undefined;
  return [
    verdict,
    ...weakened,
    ...told.map(tellUser),
    report(outcome, memory.hold ?? summary, { holds }),
  ];
}

/** Adds what has changed since the last stop to the pending paths, and gives the agent's own. */
function notePaths(stop: Stop, memory: Memory): string[] {
  const files = new Set(stop.files.map(({ path }) => path));
  const putBack = memory.files.filter((path) => !files.has(path));
  const changed = [...stop.fresh.map(({ path }) => path), ...putBack];
  memory.files = [...files];
  memory.pending = [...new Set([...memory.pending, ...changed, ...stop.checkedOut])];
  if (memory.red && memory.attempts === 0) {
    // By committing a test that was turned off, the user has accepted it.
    const open = new Set(stop.files.filter((file) => !file.committed).map(({ path }) => path));
    const kept = Object.entries(memory.red.files).filter(([path]) => open.has(path));
    memory.red.files = Object.fromEntries(kept);
  }
  return changed.filter((path) => files.has(path) || !stop.checkedOut.includes(path));
}

function outcomeOf(
  results: readonly Result[],
  { hold, isSentBack }: Memory,
): TestReport['outcome'] {
  const has = (outcome: Result['outcome']): boolean =>
    results.some((each) => each.outcome === outcome);
  if (hold === undefined) return 'passed';
  if (isSentBack) return 'failed';
  return (['timedOut', 'notRun'] as const).find(has) ?? 'gaveUp';
}

/** The user hears of each old failure once in a conversation. */
function untoldOldFailures(red: readonly Red[], { old, told }: Memory): Red[] {
  return red.flatMap((result) => {
    const others = new Set(without(result, old).failures);
    const failures = without(result, told).failures.filter((failure) => !others.has(failure));
    add(told, result.label, failures);
    const isPartial = result.isPartial && others.size === 0;
    return failures.length > 0 ? [{ ...result, failures, isPartial }] : [];
  });
}

/** A timeout is news each time. Why a check cannot run is said once. */
async function problemsOf(
  results: readonly Result[],
  { stop, options, context }: Inputs,
): Promise<string[]> {
  const isFirst = (text: string): boolean => firstTime(stop.sessionId, stop.root, text);
  const leftOut = messages.leftOut(await testsLeftOut(options, context, stop.root));
  const problems = results.flatMap((result) => {
    const text = messages.problemOf(result, options.timeoutSeconds);
    return text !== undefined && (result.outcome === 'timedOut' || isFirst(text)) ? [text] : [];
  });
  return [...leftOut.filter(isFirst), ...problems];
}
