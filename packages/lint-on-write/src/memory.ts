import { DAY_MS, hashOf, pruneOld, readState, stateDir, writeState } from '@hooks/core';

export const PACK = 'lint-on-write';
const VERSION = 1;

/** What later calls need to know: `slow` for a conversation, the rest for each of its work trees. */
export interface Memory {
  /** Hashes of the errors that held the commit at the last Stop. */
  readonly open: readonly string[];
  /** How often the agent has been sent back for them, and last in which turn. */
  readonly attempts: number;
  readonly turn?: string | undefined;
  /** Tools that timed out on an edit, and so now run only at Stop. */
  readonly slow: readonly string[];
}

export function recall(key: string): Memory {
  return readState(stateDir('lint', hashOf(key)), VERSION) ?? { open: [], attempts: 0, slow: [] };
}

export function remember(key: string, facts: Partial<Memory>): void {
  writeState(stateDir('lint', hashOf(key)), VERSION, { ...recall(key), ...facts });
  pruneOld(stateDir('lint'), 30 * DAY_MS);
}
