import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, hashOf, isAlive, readState, stateDir, writeState } from '@hooks/core';

/** Also the version of what a hook and a worker say to each other. */
const VERSION = 2;

/** A pack has one worker for each copy of a tool in each project. */
export interface WorkerId {
  readonly pack: string;
  readonly root: string;
  /** The tool's npm package. */
  readonly toolDir: string;
}

export interface WorkerRecord extends WorkerId {
  readonly pid: number;
  /** New for every worker, so that no socket is ever fought over. */
  readonly address: string;
  /** It has had a job, so it is worth starting again. */
  readonly wasUsed: boolean;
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

/** The workers that a project has used lately. */
export function usedWorkers(pack: string, root: string): WorkerId[] {
  return (attempt(() => readdirSync(stateDir(pack))) ?? [])
    .filter((name) => name.startsWith(hashOf(root)))
    .flatMap((name) => readState<WorkerRecord>(stateDir(pack, name), VERSION) ?? [])
    .filter(({ wasUsed, toolDir }) => wasUsed && existsSync(toolDir));
}

function recordFile({ pack, root, toolDir }: WorkerId): string {
  return join(stateDir(pack), `${hashOf(root)}-${hashOf(toolDir)}.json`);
}
