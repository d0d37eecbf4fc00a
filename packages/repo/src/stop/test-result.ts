import { DAY_MS, hashOf, pruneOld, readState, stateDir, writeState } from '@hooks/core';
import type { Stop } from './at-stop.ts';

const VERSION = 1;

export interface TestReport {
  /** `noTests`: there is nothing to run. `notRun`: there is, but it could or might not be run. */
  readonly outcome: 'passed' | 'failed' | 'gaveUp' | 'timedOut' | 'noTests' | 'notRun';
  /** A line for people, with no secrets: the command and how it ended. */
  readonly summary: string;
}

export interface TestResult extends TestReport {
  readonly at: number;
  /** The Stop's `workedAt`: the agent's later work is not covered. */
  readonly workedAt: number;
  /** The paths and hashes of the uncommitted files, before the tests ran. */
  readonly tested: readonly (readonly [string, string])[];
}

/** For the test stage: says how the agent's work, as this Stop found it, has fared. */
export function recordTests(
  { sessionId, workedAt, files, others }: Stop,
  report: TestReport,
): void {
  const tested = [...files, ...others]
    .filter(({ committed }) => !committed)
    .map(({ path, hash }) => [path, hash] as const);
  const result: TestResult = { ...report, at: Date.now(), workedAt, tested };
  pruneOld(stateDir('stops'), 30 * DAY_MS);
  writeState(fileOf(sessionId), VERSION, result);
}

/** The test stage's latest result in a conversation. */
export function lastTests(sessionId: string): TestResult | undefined {
  return readState(fileOf(sessionId), VERSION);
}

function fileOf(sessionId: string): string {
  return stateDir('stops', hashOf(sessionId), 'tests.json');
}
