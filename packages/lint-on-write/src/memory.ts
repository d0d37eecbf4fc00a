import { DAY_MS, hashOf, pruneOld, readState, stateDir, writeState } from '@hooks/core';

export const PACK = 'lint-on-write';
const VERSION = 1;

/** What one conversation's later calls need to know. */
export interface Memory {
  /** Hashes of the errors that held the commit at the last Stop. */
  readonly open: readonly string[];
  /** How often the agent has been sent back for them, and last in which turn. */
  readonly attempts: number;
  readonly turn?: string | undefined;
  /** Tools that timed out on an edit, and so now run only at Stop. */
  readonly slow: readonly string[];
}

export function recall(session: string): Memory {
  return (
    readState(stateDir('lint', hashOf(session)), VERSION) ?? { open: [], attempts: 0, slow: [] }
  );
}

export function remember(session: string, facts: Partial<Memory>): void {
  writeState(stateDir('lint', hashOf(session)), VERSION, { ...recall(session), ...facts });
  pruneOld(stateDir('lint'), 30 * DAY_MS);
}
