// Every change that a look found, as JSON lines in one file a day. Undo reads it, so later releases
// must too: add optional fields only.
import { appendFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { makePrivateDir } from '@hooks/core';
import { recordsFromEnd } from '../transcript/records.ts';
import type { Call } from './calls.ts';
import { entriesIn } from './paths.ts';
import { GIT, type Author } from './state.ts';
import { renewObject, type Version } from './versions.ts';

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
  'id' | 'session' | 'tool' | 'summary' | 'does' | 'openedAt' | 'startedAt' | 'endedAt'
> & {
  /** Its turn ended with no word of its having run. */
  readonly wasRefused?: boolean;
};

interface LogRecord {
  readonly changes: readonly LoggedChange[];
  /** The calls that those name, and those that have ended since an earlier record named them. */
  readonly calls: readonly LoggedCall[];
}

export interface Log {
  /** By id, each as it was last heard of. */
  readonly calls: ReadonlyMap<string, LoggedCall>;
  /** Earliest first. */
  readonly changes: readonly LoggedChange[];
}

const VERSION = 1;

/** A call is logged with its changes, or else if its ending `isNews` to an earlier record. */
export function logLook(
  dir: string,
  at: number,
  found: readonly LoggedChange[],
  known: readonly (LoggedCall & { isNews: boolean })[],
): void {
  // Git's own history tells what a checkout did to files that were committed.
  const changes = found.filter(({ by, call, before, after }) => {
    const isInGit = [before, after].every((version) => !version || version.inGit !== undefined);
    return !isInGit || (by !== GIT && call !== undefined);
  });
  for (const { before } of changes) if (before) renewObject(before.blob);
  const named = new Set(changes.map(({ call }) => call));
  const calls = known
    .filter(({ id, isNews }) => isNews || named.has(id))
    .map(({ id, session, tool, summary, does, openedAt, startedAt, endedAt, wasRefused }) => {
      return { id, session, tool, summary, does, openedAt, startedAt, endedAt, wasRefused };
    });
  if (changes.length + calls.length === 0) return;
  const file = join(dir, 'log', `${new Date(at).toISOString().slice(0, 10)}.jsonl`);
  makePrivateDir(dirname(file));
  // The line break comes first, so that a line which a kill cut off spoils no other.
  const line = `\n${JSON.stringify({ version: VERSION, at, changes, calls })}`;
  appendFileSync(file, line, { mode: 0o600 });
}

export function readLog(dir: string, since = 0): Log {
  const records: LogRecord[] = [];
  const days = entriesIn(join(dir, 'log')).map(({ name }) => join(dir, 'log', name));
  reading: for (const day of days.sort().reverse()) {
    for (const line of recordsFromEnd(day)) {
      if (line['version'] !== VERSION) continue;
      if (Number(line['at']) < since) break reading;
      records.push(line as unknown as LogRecord);
    }
  }
  const calls = records.reverse().flatMap((record) => record.calls);
  const changes = records.flatMap((record) => record.changes);
  return { calls: new Map(calls.map((call) => [call.id, call])), changes };
}
