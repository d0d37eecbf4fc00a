import { readState, writeState } from '@hooks/core';
import type { ChangedFile } from '../changes/changes.ts';
import type { Stop } from './at-stop.ts';
import { BOARD_VERSION, boardFile } from './board.ts';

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
  writeState(boardFile(sessionId, 'tests.json'), BOARD_VERSION, result);
}

/** The test stage's latest result in a conversation. */
export function lastTests(sessionId: string): TestResult | undefined {
  return readState(boardFile(sessionId, 'tests.json'), BOARD_VERSION);
}

/** Tells whether the test stage, where one is installed, has let a file through with these very contents. */
export function passedTests(stop: Stop): (file: ChangedFile) => boolean {
  if (stop.earlier.test === 'absent') return () => true;
  const result = stop.earlier.test === 'done' ? lastTests(stop.sessionId) : undefined;
  const isGreen = result?.outcome === 'passed' || result?.outcome === 'noTests';
  const tested = new Map(isGreen && result.workedAt >= stop.workedAt ? result.tested : []);
  return ({ path, hash }) => tested.get(path) === hash;
}
