import { existsSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { makePrivateDir } from '@hooks/core';
import { ifKilled, runShell } from '@hooks/repo';
import type { Check } from './checks.ts';
import { failuresIn, tailOf, type Failure } from './failures/read-log.ts';
import { copyRedacted } from './redacted-log.ts';

export type Result = { readonly label: string } & (
  | { readonly outcome: 'passed' | 'noTests' }
  | { readonly outcome: 'failed'; readonly log: string; readonly failures: readonly Failure[] }
  | { readonly outcome: 'timedOut'; readonly log: string }
  | { readonly outcome: 'notRun'; readonly reason: string }
);

export type Red = Extract<Result, { outcome: 'failed' }>;

/** With these and no terminal, test runners neither watch, nor ask, nor colour. */
const UNATTENDED = { CI: '1', NO_COLOR: '1', FORCE_COLOR: undefined };
const PYTEST_FOUND_NOTHING = 5;
const READING_GRACE_MS = 30_000;
const REDACTING_GRACE_MS = 3000;

export async function runCheck(check: Check, log: string, deadline: number): Promise<Result> {
  const { dir, label } = check;
  if (!existsSync(dir)) return { label, outcome: 'notRun', reason: 'Its folder does not exist.' };
  makePrivateDir(dirname(log));
  rmSync(log, { force: true });
  // The agent is invited to read the log, so the output as printed lasts only as long as this run.
  const output = `${log}.${process.pid}.raw`;
  const cancel = ifKilled(['rm', '-f', output]);
  try {
    const result = await resultOf(check, { output, log }, deadline);
    if ('log' in result)
      copyRedacted(output, log, Math.max(deadline, Date.now() + REDACTING_GRACE_MS));
    return result;
  } finally {
    rmSync(output, { force: true });
    cancel();
  }
}

async function resultOf(
  { command, dir, label }: Check,
  { output, log }: { output: string; log: string },
  deadline: number,
): Promise<Result> {
  const timeoutMs = Math.max(deadline - Date.now(), 1);
  const run = await runShell(command, { cwd: dir, env: UNATTENDED, timeoutMs, logFile: output });
  if (run.ending === 'timedOut') return { label, outcome: 'timedOut', log };
  if (run.ending === 'notStarted') return { label, outcome: 'notRun', reason: run.stderr };
  const isEmpty = run.exitCode === PYTEST_FOUND_NOTHING && command.endsWith('pytest');
  if (run.ok || isEmpty) return { label, outcome: run.ok ? 'passed' : 'noTests' };
  const tail = tailOf(output);
  const missing = tail.length <= 2 && tail.find((line) => saysMissing(line, command));
  if (missing) return { label, outcome: 'notRun', reason: missing };
  const ending = run.exitCode === undefined ? 'Killed by a signal' : `Exit code ${run.exitCode}`;
  return {
    label,
    outcome: 'failed',
    log,
    failures: failuresIn(output, ending, deadline + READING_GRACE_MS),
  };
}

/** The runner itself is not installed. That is for the user to put right, not the agent. */
function saysMissing(line: string, command: string): boolean {
  const [program] = command.split(' ');
  const messages = [
    ` ${program}: not found`,
    ` ${program}: command not found`,
    `'${program}' is not recognized`,
    ': No module named pytest',
  ];
  return messages.some((message) => line.includes(message));
}
