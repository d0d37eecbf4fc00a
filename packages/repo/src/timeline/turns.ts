// What one conversation remembers about a work tree between events.
import { join } from 'node:path';
import { hashOf, readState, writeState, type Stage } from '@hooks/core';
import type { Place } from './place.ts';
import type { State } from './state.ts';
import type { Version } from './versions.ts';

export interface Turn {
  readonly id: string;
  readonly startedAt: number;
  /** HEAD's commit at the prompt, and the files that differed from it. */
  readonly heads: State['heads'];
  readonly files: readonly (readonly [path: string, version: Version | null])[];
}

/** The conversation's `workedAt` when each stage last finished, and when doubts were last told. */
export type Progress = Readonly<Partial<Record<Stage | 'doubts', number>>>;

const VERSION = 1;

export function loadTurn(place: Place, session: string): Turn | undefined {
  return readState(fileOf(place, session, 'turn'), VERSION);
}

/** Takes the work tree as it is for the start of a turn. */
export function saveTurn(place: Place, session: string, id: string, state: State): Turn {
  const files = [...state.entries]
    .filter(([, { status }]) => status === 'uncommitted')
    .map(([path, { version }]) => [path, version ?? null] as const);
  const turn = { id, startedAt: state.lookedAt, heads: state.heads, files };
  writeState(fileOf(place, session, 'turn'), VERSION, turn);
  return turn;
}

export function loadProgress(place: Place, session: string): Progress {
  return readState(fileOf(place, session, 'progress'), VERSION) ?? {};
}

export function saveProgress(place: Place, session: string, progress: Progress): void {
  writeState(fileOf(place, session, 'progress'), VERSION, {
    ...loadProgress(place, session),
    ...progress,
  });
}

function fileOf({ dir }: Place, session: string, kind: string): string {
  return join(dir, 'conversations', `${hashOf(session)}-${kind}.json`);
}
