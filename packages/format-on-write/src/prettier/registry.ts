import type { ChildProcess } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import {
  attempt,
  hashOf,
  isAlive,
  readState,
  stateDir,
  writeState,
  type Context,
} from '@hooks/core';
import { realPathOf } from '@hooks/repo';

/** Also the version of what a hook and a worker say to each other. */
const VERSION = 1;

/** There is one worker for each Prettier of each project. */
export interface WorkerId {
  root: string;
  prettierDir: string;
}

export interface WorkerRecord extends WorkerId {
  pid: number;
  /** New for every worker, so that no socket is ever fought over. */
  address: string;
  /** It has had a job, so it is worth starting again. */
  wasUsed: boolean;
}

export function workersDir(...parts: string[]): string {
  return stateDir('format-on-write', ...parts);
}

export function readRecord(id: WorkerId): WorkerRecord | undefined {
  return readState<WorkerRecord>(recordFile(id), VERSION);
}

export function runningWorker(id: WorkerId): WorkerRecord | undefined {
  const record = readRecord(id);
  return record && isAlive(record.pid) ? record : undefined;
}

export function publish(record: WorkerRecord): void {
  writeState(recordFile(record), VERSION, record);
}

/** Starts again the workers that this project has used lately and that have left for idleness. */
export function reviveWorkers({ projectDir, packDir }: Context): void {
  const prefix = hashOf(realPathOf(projectDir));
  for (const name of attempt(() => readdirSync(workersDir())) ?? []) {
    const record = name.startsWith(prefix) && readState<WorkerRecord>(workersDir(name), VERSION);
    if (record && record.wasUsed && !isAlive(record.pid) && existsSync(record.prettierDir)) {
      startWorker(record, packDir);
    }
  }
}

/** Starts a worker, and does not wait for it. */
export function startWorker(
  { root, prettierDir }: WorkerId,
  packDir: string,
): ChildProcess | undefined {
  const script = join(packDir, 'worker.cjs');
  const child = attempt(() =>
    process
      .getBuiltinModule('node:child_process')
      .spawn(process.execPath, [script, root, prettierDir], {
        // Windows cannot delete a folder that a process is in.
        cwd: parse(root).root,
        detached: true,
        stdio: 'ignore',
        windowsHide: true,
      })
      .on('error', () => {}),
  );
  child?.unref();
  return child;
}

function recordFile({ root, prettierDir }: WorkerId): string {
  return workersDir(`${hashOf(root)}-${hashOf(prettierDir)}.json`);
}
