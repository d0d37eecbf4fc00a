import { closeSync, fstatSync, openSync, readSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findProjectDir, hashOf, makePrivateDir, stateDir } from '@hooks/core';
import { realPathOf } from '@hooks/repo';
import { lineOf, type Entry } from './entries.ts';

const NEWLINE = 10;

/** The same for a client started in a subfolder, or through a symlink, as for one at the root. */
export function rootOf(projectDir: string): string {
  return findProjectDir(realPathOf(projectDir));
}

export function logDirOf(projectDir: string): string {
  return stateDir('audit-log', hashOf(rootOf(projectDir)));
}

export function logOf(projectDir: string, session: string): string {
  const name = /^[\w-]{1,80}$/.test(session) ? session : hashOf(session);
  return join(logDirOf(projectDir), `${name}.jsonl`);
}

/** One write in append mode: the system keeps it whole, so parallel hooks need no lock. */
export function append(log: string, entries: readonly Entry[]): void {
  makePrivateDir(dirname(log));
  const file = openSync(log, 'a+', 0o600);
  try {
    const lines = entries.map((entry) => `${lineOf(entry)}\n`).join('');
    // A line that a kill or a full disk cut off must not take the next one with it.
    writeFileSync(file, endsMidLine(file) ? `\n${lines}` : lines);
  } finally {
    closeSync(file);
  }
}

function endsMidLine(file: number): boolean {
  const { size } = fstatSync(file);
  const last = Buffer.alloc(1);
  return size > 0 && readSync(file, last, 0, 1, size - 1) === 1 && last[0] !== NEWLINE;
}
