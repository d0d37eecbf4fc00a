import { hashOf, readState, stateDir, writeState } from '@hooks/core';
import { findCheckout, headCommit, type Stop } from '@hooks/repo';
import type { Result } from './run-check.ts';
import type { Inventory } from './weakened/inventory.ts';

const VERSION = 1;

/** What the gate knows of one conversation in one checkout. */
export interface Memory {
  /** The rest of this group holds for this turn only. */
  turn: string | undefined;
  attempts: number;
  idleStops: number;
  /** The agent was sent back at the last stop. */
  holding: boolean;
  /** What did not pass, by check. */
  results: Record<string, Result>;
  /** The tree's fingerprints before and after the last run. */
  contents: string[];

  /** When the checks last ended, if something was then left that a command might put right. */
  unfinishedAt: number | undefined;
  /** By check: the latest contents that passed, and the ids of the failures given up on. */
  passed: Record<string, string[]>;
  givenUp: Record<string, string[]>;
  /** The tests in each file that the agent changed, as the last stop found them. */
  tests: Record<string, Inventory>;
}

export interface Start {
  readonly at: number;
  readonly commit: string | undefined;
}

export function conversationDir(sessionId: string, ...parts: string[]): string {
  return stateDir('stop-until-tests-pass', hashOf(sessionId), ...parts);
}

export function readMemory(stop: Stop, isContinued: boolean): Memory {
  const stored = readState<Memory>(memoryFile(stop), VERSION);
  const lasting = { unfinishedAt: undefined, passed: {}, givenUp: {}, tests: {}, ...stored };
  const fresh = { attempts: 0, idleStops: 0, holding: false, results: {}, contents: [] };
  // Not every client gives its prompts an id.
  const isSameTurn = stored?.turn === stop.turn && (isContinued || stored?.holding);
  return { ...(isSameTurn ? { ...fresh, ...lasting } : { ...lasting, ...fresh }), turn: stop.turn };
}

export function writeMemory(stop: Stop, memory: Memory): void {
  writeState(memoryFile(stop), VERSION, memory);
}

export function isUnfinished({ unfinishedAt }: Memory): boolean {
  return unfinishedAt !== undefined;
}

/** Notes where a turn began, since the agent may commit before it stops. */
export function rememberStart({ session_id, cwd }: { session_id: string; cwd: string }): void {
  const checkout = findCheckout(cwd);
  const start: Start = { at: Date.now(), commit: checkout && headCommit(checkout) };
  writeState(conversationDir(session_id, 'start.json'), VERSION, start);
}

export function startOf({ sessionId }: Stop): Start | undefined {
  return readState<Start>(conversationDir(sessionId, 'start.json'), VERSION);
}

function memoryFile({ sessionId, root }: Stop): string {
  return conversationDir(sessionId, `${hashOf(root)}.json`);
}
