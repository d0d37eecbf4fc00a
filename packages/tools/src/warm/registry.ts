import { existsSync, readdirSync } from 'node:fs';
import { attempt, hashOf, readState, stateDir, writeState } from '@hooks/core';

/** Also the version of what a hook and a worker say to each other. */
const VERSION = 3;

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
  return readState(recordFile(id), VERSION);
}

export function publish(record: WorkerRecord): void {
  writeState(recordFile(record), VERSION, record);
}

/** The tools that a project has used lately. */
export function usedTools(pack: string, root: string): string[] {
  return (attempt(() => readdirSync(stateDir(pack))) ?? [])
    .filter((name) => name.startsWith(hashOf(root)))
    .flatMap((name) => readState<WorkerRecord>(stateDir(pack, name), VERSION) ?? [])
    .flatMap(({ wasUsed, toolDir }) => (wasUsed && existsSync(toolDir) ? toolDir : []));
}

function recordFile({ pack, root, toolDir }: WorkerId): string {
  return stateDir(pack, `${hashOf(root)}-${hashOf(toolDir)}.json`);
}
