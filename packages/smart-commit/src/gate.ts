import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isSkipped, readText, userConfigDir } from '@hooks/core';
import { lastTests, passedTests, type ChangedFile, type Stop } from '@hooks/repo';

const GATE = 'stop-until-tests-pass';

const OUTCOMES = {
  failed: undefined, // The gate has just said so, and the agent is working on it.
  gaveUp: 'the tests are red',
  timedOut: 'the tests timed out',
  notRun: 'the tests were not run',
  passed: 'these files are not the ones that passed the tests',
  noTests: 'files changed while the turn was being checked',
} as const;

/** Whether an earlier stage holds these files back, and what the user has yet to hear about it. */
export function holdUp(
  stop: Stop,
  files: readonly ChangedFile[],
  projectDir: string,
): { reason: string | undefined } | undefined {
  if (stop.earlier.format === 'failed') return { reason: 'the formatter did not finish' };
  if (stop.earlier.test === 'failed') return { reason: 'the tests did not finish' };
  if (stop.earlier.test === 'absent')
    return isRegistered(projectDir) ? { reason: `${GATE} did not run` } : undefined;
  if (files.every(passedTests(stop))) return undefined;
  return { reason: OUTCOMES[lastTests(stop.sessionId)?.outcome ?? 'notRun'] };
}

/** A gate that cannot start, for a broken option or a missing script, cannot enrol either. */
function isRegistered(projectDir: string): boolean {
  if (isSkipped(GATE)) return false;
  const settings = [
    join(projectDir, '.claude/settings.json'),
    join(projectDir, '.claude/settings.local.json'),
    join(userConfigDir(), 'settings.json'),
  ];
  const script = new RegExp(`${GATE}[\\\\/]+hook\\.cjs`);
  return settings.some((file) => existsSync(file) && script.test(readText(file)));
}
