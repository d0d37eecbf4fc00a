// What one conversation remembers about a work tree between events.
import { join } from 'node:path';
import { hashOf, readState, writeState, type Stage } from '@hooks/core';
import { newId } from './calls.ts';
import type { Conversation, Place } from './place.ts';
import type { State } from './state.ts';
import type { Version } from './versions.ts';

export interface Turn {
  readonly id: string;
  readonly startedAt: number;
  /** HEAD's commit at the prompt, and the files that differed from it. */
  readonly heads: State['heads'];
  readonly files: readonly (readonly [path: string, version: Version | null])[];
}

interface Notes {
  readonly turn: Turn;
  /** The conversation's `workedAt` when each stage last finished, and when doubts were last told. */
  readonly progress: Readonly<Partial<Record<Stage | 'doubts', number>>>;
  /** The root of the work tree that the conversation itself is in. */
  readonly worktree: string;
}

const VERSION = 1;

export function loadNote<Kind extends keyof Notes>(
  place: Place,
  session: string,
  kind: Kind,
): Notes[Kind] | undefined {
  return readState(fileOf(place, session, kind), VERSION);
}

export function saveNote<Kind extends keyof Notes>(
  place: Place,
  session: string,
  kind: Kind,
  note: Notes[Kind],
): void {
  writeState(fileOf(place, session, kind), VERSION, note);
}

export function addProgress(place: Place, session: string, progress: Notes['progress']): void {
  saveNote(place, session, 'progress', { ...loadNote(place, session, 'progress'), ...progress });
}

/** Takes the work tree as it is for the start of the turn, unless that is known already. */
export function startTurn(place: Place, input: Conversation, state: State, isPrompt = false): Turn {
  const known = loadNote(place, input.session_id, 'turn');
  // Some agents give a turn no id.
  const id = input.prompt_id ?? (known && !isPrompt ? known.id : newId());
  if (known?.id === id) return known;
  const files = [...state.entries]
    .filter(([, { status }]) => status === 'uncommitted')
    .map(([path, { version }]) => [path, version ?? null] as const);
  const turn = { id, startedAt: state.lookedAt, heads: state.heads, files };
  saveNote(place, input.session_id, 'turn', turn);
  return turn;
}

function fileOf({ dir }: Place, session: string, kind: string): string {
  return join(dir, 'conversations', `${hashOf(session)}-${kind}.json`);
}
