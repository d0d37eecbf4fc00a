import { readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DAY_MS, hashOf, pruneOld, readState, stateDir, writeState } from '@hooks/core';
import type { Workspace } from './workspace.ts';

/** Who made a file's uncommitted changes. `nobody`: git did, in a merge for one. */
export type Owner = 'agent' | 'both' | 'other' | 'nobody';

export interface Entry {
  readonly path: string;
  readonly owner: Owner;
  /** With `both`: the agent may have had no part in it. */
  readonly doubtful?: boolean | undefined;
  readonly kind: 'added' | 'modified' | 'deleted';
  /** Changes whenever the file is written. */
  readonly stamp: string;
  /** Absent for a file that is not worth reading. */
  readonly hash?: string | undefined;
  /** See `lettersOf`. Kept for the agent's files. */
  readonly letters?: number | undefined;
  /** The time of the look that found the agent's latest change to it. */
  readonly changedAt?: number | undefined;
  readonly committed?: boolean | undefined;
  /** It lies inside a submodule. */
  readonly nested?: boolean | undefined;
}

/** What the last look at a workspace found: each file that differs from HEAD, and whose it is. */
export interface Ledger {
  readonly transcript: string;
  /** The prompt whose baseline this holds. */
  readonly turn: string | undefined;
  /** When that prompt came. */
  readonly promptAt?: number | undefined;
  /** The process id of the client, which outlives `/clear`. */
  readonly client?: string | undefined;
  /** The Stop at which it was taken, if any. */
  readonly stop?: string | undefined;
  readonly lookedAt: number;
  /** That look covered the whole folder. */
  readonly isWhole?: boolean;
  /** The time of the last look that found a change by the agent, a reverted one included. */
  readonly workedAt: number;
  readonly head?: string | undefined;
  readonly stashes: readonly string[];
  /** The agent's background commands that have not ended. */
  readonly background: readonly { id: string; from: number; command: string }[];
  readonly entries: readonly Entry[];
}

export const KEEP_STATE_MS = 30 * DAY_MS;
const VERSION = 1;
// In the name too, so that packs of different releases each keep a ledger that they can read.
const SUFFIX = `.v${VERSION}.json`;

export function readLedger(workspace: Workspace): Ledger | undefined {
  return readState<Ledger>(fileOf(workspace), VERSION);
}

export function writeLedger(workspace: Workspace, ledger: Ledger): void {
  writeState(fileOf(workspace), VERSION, ledger);
}

export function pruneLedgers(workspace: Workspace): void {
  pruneOld(dirname(fileOf(workspace)), KEEP_STATE_MS);
  pruneOld(stateDir('changes'), KEEP_STATE_MS);
}

/** The ledgers of other conversations that had a prompt in the same folder within a day. */
export function otherLedgers(workspace: Workspace): Ledger[] {
  const own = fileOf(workspace);
  try {
    return readdirSync(dirname(own))
      .map((name) => join(dirname(own), name))
      .filter((file) => file !== own && file.endsWith(SUFFIX))
      .filter(
        (file) => (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0) > Date.now() - DAY_MS,
      )
      .flatMap((file) => readState<Ledger>(file, VERSION) ?? []);
  } catch {
    return [];
  }
}

export function isAgents({ owner }: Pick<Entry, 'owner'>): boolean {
  return owner === 'agent' || owner === 'both';
}

function fileOf({ root, sessionId }: Workspace): string {
  return stateDir('changes', hashOf(root), hashOf(sessionId) + SUFFIX);
}
