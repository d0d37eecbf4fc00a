import { hashOf } from '@hooks/core';
import type { Stop } from '@hooks/repo';
import type { Check } from './checks.ts';
import { objectionTo } from './guards.ts';
import { conversationDir, type Memory } from './memory.ts';
import { runCheck, type Result } from './run-check.ts';

const REMEMBERED_PASSES = 20;

interface Round {
  readonly stop: Stop;
  readonly memory: Memory;
  readonly projectDir: string;
  readonly timeoutSeconds: number;
  /** The tree's fingerprint, where one could be taken. */
  readonly contents: string | undefined;
  /** Results of this turn that still hold. */
  readonly standing: Memory['results'];
}

/** Runs each check that has no result for these contents. One that fails does not stop the rest. */
export async function runChecks(checks: readonly Check[], round: Round): Promise<Result[]> {
  const { stop, memory, contents, standing } = round;
  const deadline = Date.now() + round.timeoutSeconds * 1000;
  const results: Result[] = [];
  for (const check of checks) {
    const { label, changes } = check;
    const passes = memory.passed[label] ?? [];
    const isCovered =
      changes === undefined
        ? contents !== undefined && passes.includes(contents)
        : changes === '' || passes.at(-1) === changes;
    if (isCovered) {
      results.push({ label, outcome: 'passed' });
      continue;
    }
    const log = conversationDir(stop.sessionId, `${hashOf(stop.root + label)}.log`);
    const result =
      standing[label] ??
      (await refusalOf(check, round.projectDir, deadline)) ??
      (await runCheck(check, log, deadline));
    const tested = changes ?? contents;
    if (result.outcome === 'passed' && tested !== undefined) {
      memory.passed[label] = [...passes, tested].slice(-REMEMBERED_PASSES);
    }
    results.push(result);
  }
  return results;
}

async function refusalOf(
  check: Check,
  projectDir: string,
  deadline: number,
): Promise<Result | undefined> {
  let reason: string | undefined;
  if (Date.now() >= deadline) reason = 'The checks before it used up "timeoutSeconds".';
  else if (!check.trusted) reason = await objectionTo(check, projectDir);
  return reason === undefined ? undefined : { label: check.label, outcome: 'notRun', reason };
}
