import { closeSync, constants, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, isAlive, removeTree } from '@hooks/core';
import { LAUNCHER_FILE } from '@hooks/core/runtime';
import { runDir, type Launch } from '../places.ts';
import type { Call } from '../respond.ts';

export const WORKER_FLAG = '--worker';

const NODE_FLAGS = [
  // Otherwise the heap grows to twice what a worker needs.
  '--max-semi-space-size=2',
  '--heap-growing-percent=50',
  // Most code runs once a call, and V8 would take hundreds of calls to find it worth compiling.
  '--always-sparkplug',
  '--no-lazy-feedback-allocation',
];

/** Starts the client's worker, unless it has one. */
export function startWorker({ source, agent, client }: Call, { launcherDir }: Launch): void {
  if (hasWorker(runDir(client))) return;
  const args = [
    ...NODE_FLAGS,
    join(launcherDir, LAUNCHER_FILE),
    WORKER_FLAG,
    client,
    source,
    agent,
  ];
  // The first is only for SessionStart, and the second belongs to one call.
  const env = { ...process.env, CLAUDE_ENV_FILE: undefined, CLAUDE_EFFORT: undefined };
  process
    .getBuiltinModule('node:child_process')
    .spawn(process.execPath, args, { env, detached: true, stdio: 'ignore', windowsHide: true })
    .on('error', () => {})
    .unref();
}

/** A worker whose folder is gone finishes its calls and ends. */
export function retireWorker(client: string): void {
  attempt(() => removeTree(runDir(client)));
}

export function hasWorker(dir: string): boolean {
  try {
    // This fails with ENXIO if nobody is reading.
    closeSync(openSync(join(dir, '0.in'), constants.O_WRONLY | constants.O_NONBLOCK));
    return true;
  } catch (error) {
    const hasFifos = (error as NodeJS.ErrnoException).code !== 'ENOENT';
    const pid = hasFifos
      ? undefined
      : attempt(() => Number(readFileSync(join(dir, 'pid'), 'utf8')));
    return Boolean(pid && isAlive(pid));
  }
}
