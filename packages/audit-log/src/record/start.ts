import { readdirSync, rmdirSync } from 'node:fs';
import { join } from 'node:path';
import {
  DAY_MS,
  pruneOld,
  readState,
  removeFile,
  stateDir,
  writeState,
  type SessionStartInput,
} from '@hooks/core';
import { eventTime, FORMAT_VERSION } from '../entries.ts';
import { append, logDirOf, logOf, rootOf } from '../store.ts';

interface Project {
  readonly path: string;
  readonly retentionDays: number;
}

export function recordStart(
  { session_id, source, model }: SessionStartInput,
  projectDir: string,
  retentionDays: number,
): void {
  append(logOf(projectDir, session_id), [{ type: 'start', time: eventTime(), source, model }]);
  const project: Project = { path: rootOf(projectDir), retentionDays };
  writeState(`${logDirOf(projectDir)}.json`, FORMAT_VERSION, project);
  pruneProjects();
}

/** Each project by its own retention, so that one that is never opened again is pruned too. */
function pruneProjects(): void {
  const root = stateDir('audit-log');
  for (const name of readdirSync(root).filter((file) => file.endsWith('.json'))) {
    const days = readState<Project>(join(root, name), FORMAT_VERSION)?.retentionDays;
    if (typeof days !== 'number') continue;
    const dir = join(root, name.slice(0, -'.json'.length));
    pruneOld(dir, days * DAY_MS);
    if (removeIfEmpty(dir)) removeFile(join(root, name));
  }
}

function removeIfEmpty(dir: string): boolean {
  try {
    rmdirSync(dir);
    return true;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ENOENT';
  }
}
