// The files through which the packs of one conversation talk. Each pack writes only its own.
import { join } from 'node:path';
import { hashOf, overwriteState, readState, stateDir, writeState } from '@hooks/core';

export const STAGES = ['format', 'test', 'commit'] as const;
export type Stage = (typeof STAGES)[number];

/** Written at each prompt: this stage will come to the Stop. */
export interface Enrolment {
  readonly turn: string;
  readonly previousTurn?: string | undefined;
  readonly at: number;
}

/** A stage's progress at its latest Stop. */
export interface Post {
  readonly stop: string;
  readonly pid: number;
  readonly state: 'working' | 'done' | 'failed';
  readonly startedAt: number;
  readonly endedAt?: number | undefined;
  /** The ledger's `workedAt` when this stage last finished. */
  readonly handled: number;
  /** It had no new work, so the next stage need not look at the folder again. */
  readonly idle?: boolean | undefined;
  /** It keeps the agent working, so another Stop follows. */
  readonly sentBack?: boolean | undefined;
  /** Set while it rewrites files. */
  readonly rewritingSince?: number | undefined;
}

interface Notes {
  enrolment: Enrolment;
  post: Post;
}

export const BOARD_VERSION = 1;

export function boardFile(sessionId: string, name: string): string {
  return join(stateDir('stops', hashOf(sessionId)), name);
}

export function readNote<Kind extends keyof Notes>(
  sessionId: string,
  stage: Stage,
  kind: Kind,
): Notes[Kind] | undefined {
  return readState(noteFile(sessionId, stage, kind), BOARD_VERSION);
}

export function writeNote<Kind extends keyof Notes>(
  sessionId: string,
  stage: Stage,
  kind: Kind,
  note: Notes[Kind],
): void {
  const write = kind === 'post' ? overwriteState : writeState;
  write(noteFile(sessionId, stage, kind), BOARD_VERSION, note);
}

export function noteFile(sessionId: string, stage: Stage, kind: keyof Notes): string {
  return boardFile(sessionId, `${stage}-${kind}.json`);
}
