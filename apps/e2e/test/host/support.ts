import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  bashPayload,
  createSandbox,
  runHandlers,
  runProgram,
  type Fields,
  type Sandbox,
} from '@hooks/kit';
import { expect, onTestFinished } from 'vitest';
import { CLI } from '../install/support.ts';
import { eventually } from '../support/terminal.ts';

export async function installer(box: Sandbox, ...args: string[]) {
  const { exitCode, stdout, stderr } = await runProgram(box, [process.execPath, CLI, ...args]);
  expect(exitCode, stdout + stderr).toBe(0);
  return stdout;
}

/** A project with unsaved work in docs/, and a branch `bare` from before the install. */
export async function guarded(...args: string[]) {
  const box = createSandbox({
    git: true,
    name: "it's $a 店",
    files: { 'docs/guide.md': 'Guide\n', 'src/a.ts': '' },
  });
  box.git('branch', 'bare');
  await installer(box, ...args);
  box.write({ 'docs/draft.md': 'Unsaved\n' });
  return box;
}

export function commitPacks(box: Sandbox) {
  box.git('add', '.claude');
  box.git('commit', '-qm', 'Add the packs');
}

export const objectionIn = (answers: { output: Fields | undefined }[]) =>
  answers.flatMap(
    ({ output }) =>
      (output?.['hookSpecificOutput'] ?? []) as {
        permissionDecision: string;
        permissionDecisionReason: string;
      }[],
  );

/** What the installed handlers say to a command, which is only ever text. */
export async function verdictOf(box: Sandbox, command: string, fields: Fields = {}, env = {}) {
  const answers = await runHandlers(box, bashPayload(box, command, fields), { env });
  expect(answers.map(({ exitCode, stderr }) => [exitCode, stderr])).toEqual(
    answers.map(() => [0, '']),
  );
  return (
    objectionIn(answers)
      .map(({ permissionDecision }) => permissionDecision)
      .join() || 'pass'
  );
}

const runDirOf = (box: Sandbox, client: number, session = '') =>
  join(box.home, '.local/state/hook-packs/host/run', `${client}-${session}`);

export function isRunning(pid: number) {
  try {
    // A container's first process may never reap it.
    return (
      process.kill(pid, 0) &&
      !(existsSync('/proc') && /\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8')))
    );
  } catch {
    return false;
  }
}

/** Stands in for a client, so that the host keeps a worker. */
export async function withWorker(box: Sandbox, atEnd = onTestFinished) {
  const client = spawn('sleep', ['600'], { stdio: 'ignore' });
  atEnd(() => void client.kill());
  const env = { CLAUDE_PID: String(client.pid) };
  const dir = runDirOf(box, client.pid!);
  const worker = async (not?: number) => {
    await verdictOf(box, 'true', {}, env);
    return eventually(() => {
      const pid = Number(readFileSync(join(dir, 'pid'), 'utf8'));
      expect(pid !== not && isRunning(pid)).toBe(true);
      return pid;
    });
  };
  return { client, env, dir, worker, pid: await worker() };
}
