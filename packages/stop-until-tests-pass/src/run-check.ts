import { existsSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { makePrivateDir } from '@hooks/core';
import { runShell } from '@hooks/repo';
import type { Check } from './checks.ts';
import { failuresIn, tailOf, type Failure } from './failures/read-log.ts';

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

export async function runCheck(check: Check, log: string, deadline: number): Promise<Result> {
  const { command, dir, label } = check;
  if (!existsSync(dir)) return { label, outcome: 'notRun', reason: 'Its folder does not exist.' };
  makePrivateDir(dirname(log));
  rmSync(log, { force: true });
  const timeoutMs = Math.max(deadline - Date.now(), 1);
  const run = await runShell(command, { cwd: dir, env: UNATTENDED, timeoutMs, logFile: log });
  if (run.ending === 'timedOut') return { label, outcome: 'timedOut', log };
  if (run.ending === 'notStarted') return { label, outcome: 'notRun', reason: run.stderr };
  const isEmpty = run.exitCode === PYTEST_FOUND_NOTHING && command.endsWith('pytest');
  if (run.ok || isEmpty) {
    rmSync(log, { force: true });
    return { label, outcome: run.ok ? 'passed' : 'noTests' };
  }
  const tail = tailOf(log);
  const missing = tail.length <= 2 && tail.find((line) => saysMissing(line, command));
  if (missing) return { label, outcome: 'notRun', reason: missing };
  const ending = run.exitCode === undefined ? 'Killed by a signal' : `Exit code ${run.exitCode}`;
  return {
    label,
    outcome: 'failed',
    log,
    failures: failuresIn(log, ending, deadline + READING_GRACE_MS),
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
