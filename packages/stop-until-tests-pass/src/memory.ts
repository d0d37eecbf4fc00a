import { hashOf, readState, stateDir, writeState } from '@hooks/core';
import type { Stop } from '@hooks/repo';
import type { Failure } from './failures/reader.ts';
import type { Result } from './run/run-check.ts';
import type { Inventory } from './weakened/inventory.ts';
import type { Setup } from './weakened/setup.ts';

export const VERSION = 2;

/** Failures' ids, by the label of their check. */
export type Ids = Record<string, string[]>;

/** What matters of a file that holds tests or sets them up. Null where there is no file. */
export type Outline = (Inventory & Setup) | null;

/** What was red when the agent was sent back. */
export interface RedStop {
  labels: string[];
  failures: Pick<Failure, 'id' | 'name' | 'title' | 'file' | 'kind' | 'error'>[];
  /** The package scripts and the script files that those checks ran, by name and absolute path. */
  scripts: string[];
  /** The files that have changed since, as they were then. */
  files: Record<string, Outline>;
}

interface OfTurn {
  turn: string | undefined;
  /** The checks have run in this turn. */
  hasRun: boolean;
  attempts: number;
  idleStops: number;
  /** The agent was sent back at the last stop. */
  isSentBack: boolean;
  /** It has been sent back for turning red tests off. */
  isWarned: boolean;
  /** What did not pass, by check. */
  results: Record<string, Result>;
  /** The tree's fingerprints before and after the last run. */
  contents: string[];
  /** The files that hold or set up tests, as the last stop found them. */
  outlines: Record<string, Outline>;
}

/** What is known of one conversation in one checkout. */
export interface Memory extends OfTurn {
  /** Why the work must not be committed, while that is so. */
  hold: string | undefined;
  /** The paths that have changed since the checks last let the work through. */
  pending: string[];
  /** The agent's files at the last stop. One that it has put back since is a change too. */
  files: string[];
  /** By check: the latest contents that passed. */
  passed: Record<string, string[]>;
  /** By check: the seconds of its last whole run, and those after which it was last stopped. */
  took: Record<string, number>;
  timedOut: Record<string, number>;
  /** The old failures that the user has heard of. */
  told: Ids;
  /** Failures that are not the agent's doing. */
  old: Ids;
  /** Failures that are, or may be, for as long as the turns start from this commit. */
  caused: { commit: string | undefined; ids: Ids };
  /** Failures for which the agent is sent back no more. */
  givenUp: Ids;
  /** Failing tests that the user asked for. */
  wanted: Ids;
  red: RedStop | undefined;
}

export function conversationDir(sessionId: string, ...parts: string[]): string {
  return stateDir('stop-until-tests-pass', hashOf(sessionId), ...parts);
}

export function readMemory(stop: Stop, isContinued: boolean): Memory {
  const stored = readState<Memory>(memoryFile(stop), VERSION);
  // Not every client gives its prompts an id.
  if (stored && stored.turn === stop.turn && (isContinued || stored.isSentBack)) return stored;
  const ofTurn: OfTurn = {
    turn: stop.turn,
    hasRun: false,
    attempts: 0,
    idleStops: 0,
    isSentBack: false,
    isWarned: false,
    results: {},
    contents: [],
    outlines: {},
  };
  const failures = {
    told: {},
    old: {},
    caused: { commit: undefined, ids: {} },
    givenUp: {},
    wanted: {},
  };
  const runs = { pending: [], files: [], passed: {}, took: {}, timedOut: {} };
  return { hold: undefined, red: undefined, ...failures, ...runs, ...stored, ...ofTurn };
}

export function writeMemory(stop: Stop, memory: Memory): void {
  writeState(memoryFile(stop), VERSION, memory);
}

function memoryFile({ sessionId, root }: Stop): string {
  return conversationDir(sessionId, `${hashOf(root)}.json`);
}
