// Every change that a look found, as JSON lines in one file a day. Undo reads it, so later releases
// must too: add optional fields only.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, makePrivateDir } from '@hooks/core';
import { linesFromEnd } from '../lines.ts';
import type { Call } from './calls.ts';
import { renewObject } from './objects.ts';
import { entriesIn } from './paths.ts';
import type { Place } from './place.ts';
import { GIT, type Author } from './state.ts';
import type { Version } from './versions.ts';

export interface LoggedChange extends Author {
  readonly path: string;
  readonly before: Version | undefined;
  readonly after: Version | undefined;
  /** HEAD's version, if `before` differed from it. */
  readonly base?: Version;
  readonly writtenAt: number;
  /** `before` held uncommitted work that no agent wrote. */
  readonly wasUsers?: boolean;
  readonly isIgnored?: boolean;
  /** It had come from another place. */
  readonly wasMoved?: boolean;
  readonly movedTo?: string;
}

export type LoggedCall = Pick<
  Call,
  'id' | 'key' | 'session' | 'tool' | 'summary' | 'does' | 'openedAt' | 'startedAt' | 'endedAt'
> & {
  /** Its turn ended with no word of its having run. */
  readonly wasRefused?: boolean;
};

export interface LogRecord {
  readonly at: number;
  readonly changes: readonly LoggedChange[];
  /** The calls that those name, and those that have ended since an earlier record named them. */
  readonly calls: readonly LoggedCall[];
}

const VERSION = 1;

export function logDirOf(dir: string): string {
  return join(dir, 'log');
}

/** A call is logged with its changes, or else if its ending `isNews` to an earlier record. */
export function logLook(
  { store, dir }: Place,
  at: number,
  found: readonly LoggedChange[],
  known: readonly (LoggedCall & { isNews: boolean })[],
): void {
  // Git's own history tells what a checkout did to files that were committed.
  const changes = found.filter(({ by, call, before, after }) => {
    const isInGit = [before, after].every((version) => !version || version.inGit !== undefined);
    return !isInGit || (by !== GIT && call !== undefined);
  });
  for (const { before } of changes) if (before) renewObject(store, before.blob);
  const named = new Set(changes.map(({ call }) => call));
  const calls = known.filter(({ id, isNews }) => isNews || named.has(id));
  if (changes.length + calls.length > 0) append(dir, { at, changes, calls });
}

function append(dir: string, { at, changes, calls: full }: LogRecord): void {
  const calls = full.map(
    ({ id, key, session, tool, summary, does, openedAt, startedAt, endedAt, wasRefused }) => {
      return { id, key, session, tool, summary, does, openedAt, startedAt, endedAt, wasRefused };
    },
  );
  makePrivateDir(logDirOf(dir));
  // The line break comes first, so that a line which a kill cut off spoils no other.
  const line = `\n${JSON.stringify({ version: VERSION, at, changes, calls })}`;
  appendFileSync(join(logDirOf(dir), `${dayOf(at)}.jsonl`), line, { mode: 0o600 });
}

/** Earliest first. */
export function readLog(dir: string, since = 0): LogRecord[] {
  const records: LogRecord[] = [];
  for (const name of entriesIn(logDirOf(dir))
    .map((entry) => entry.name)
    .sort()
    .reverse()) {
    for (const line of linesFromEnd(join(logDirOf(dir), name))) {
      const record = attempt(() => JSON.parse(line) as LogRecord & { version: number });
      if (record?.version !== VERSION) continue;
      if (record.at < since) return records.reverse();
      records.push(record);
    }
  }
  return records.reverse();
}

function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}
