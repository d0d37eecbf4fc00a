// Every change that a look found, as JSON lines in one file a day. Undo reads it, so later releases
// must too: add optional fields only.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, makePrivateDir } from '@hooks/core';
import { linesOf } from '../lines.ts';
import type { Call } from './calls.ts';
import { entriesIn } from './paths.ts';
import type { Author } from './state.ts';
import type { Version } from './versions.ts';

export interface LoggedChange extends Author {
  readonly path: string;
  readonly before: Version | undefined;
  readonly after: Version | undefined;
  readonly writtenAt: number;
  /** `before` held uncommitted work that no agent wrote. */
  readonly wasUsers?: boolean;
  readonly isIgnored?: boolean;
  readonly movedTo?: string;
}

export type LoggedCall = Pick<
  Call,
  'id' | 'key' | 'session' | 'tool' | 'summary' | 'does' | 'openedAt' | 'startedAt' | 'endedAt'
>;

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

export function appendToLog(dir: string, { at, changes, calls: full }: LogRecord): void {
  const calls = full.map(
    ({ id, key, session, tool, summary, does, openedAt, startedAt, endedAt }) => {
      return { id, key, session, tool, summary, does, openedAt, startedAt, endedAt };
    },
  );
  makePrivateDir(logDirOf(dir));
  // The line break comes first, so that a line which a kill cut off spoils no other.
  const line = `\n${JSON.stringify({ version: VERSION, at, changes, calls })}`;
  appendFileSync(join(logDirOf(dir), `${dayOf(at)}.jsonl`), line, { mode: 0o600 });
}

/** Earliest first. */
export function readLog(dir: string, since = 0): LogRecord[] {
  return entriesIn(logDirOf(dir))
    .map(({ name }) => name)
    .filter((name) => name >= dayOf(since))
    .sort()
    .flatMap((name) => [...linesOf(join(logDirOf(dir), name))])
    .flatMap((line) => {
      const record = attempt(() => JSON.parse(line) as LogRecord & { version: number });
      return record?.version === VERSION && record.at >= since ? record : [];
    });
}

function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}
