import { appendFileSync, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { DAY_MS, hashOf, makePrivateDir, pruneOld, stateDir } from '@hooks/core';
import type { Effect } from '@hooks/shell';
import { makesOrMoves } from '../triage.ts';

/** One line of a conversation's journal: a folder that it made, or a path that it moved. */
export interface JournalEntry {
  readonly version: typeof JOURNAL_VERSION;
  readonly at: number;
  readonly path: string;
  readonly to?: string;
}

export const JOURNAL_VERSION = 1;

export function journalOf(session: string): string {
  return stateDir('guard-rm', 'journals', `${hashOf(session)}.jsonl`);
}

/** Appends, so that calls running side by side lose none of each other's lines. */
export function record(session: string, effects: readonly Effect[]): void {
  const file = journalOf(session);
  const lines = effects.filter(makesOrMoves).map(({ path = '', to }) => {
    const entry: JournalEntry = { version: JOURNAL_VERSION, at: Date.now(), path, to };
    return `\n${JSON.stringify(entry)}`;
  });
  try {
    if (!existsSync(file)) {
      makePrivateDir(dirname(file));
      pruneOld(dirname(file), 30 * DAY_MS);
    }
    appendFileSync(file, lines.join(''), { mode: 0o600 });
  } catch {
    // No reason to hold up a mkdir: at worst, deleting that folder will be asked about.
  }
}
