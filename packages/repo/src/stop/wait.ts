import { isAlive } from '@hooks/core';
import type { Tidying } from '../changes/activity.ts';
import { statsOf } from '../changes/scan.ts';
import { HAS_BELL, sleepUntilRung } from './bell.ts';
import { noteFile, readNote, STAGES, type Post, type Stage } from './board.ts';

/** `failed`: it threw, died, ran out of time, never came, or is of a release that we cannot read. */
export type Ending = 'done' | 'failed' | 'absent';

export interface Waiter {
  readonly session: string;
  readonly stop: string;
  readonly turn: string | undefined;
  readonly previousTurn: string | undefined;
  readonly isEnrolled?: boolean;
  readonly enrolledAt: number;
  /** A post that began before this time belongs to an earlier Stop. */
  readonly after: number;
  readonly since: number;
  /** It was installed during this turn, as others may have been. */
  readonly expectsStrangers?: boolean;
  /** It gives up after this time, however the stage is doing. */
  readonly patienceMs?: number;
}

/** The client starts all Stop hooks at once; this allows for a machine under heavy load. */
const START_MS = 15_000;
/** For a stage that missed this prompt: it has been removed, or its prompt hook was killed. */
const DOUBTFUL_START_MS = 2000;
/** The longest that each stage may work. A waiter's own timeout must outlast their sum. */
export const STAGE_LIMIT_SECONDS = { format: 300, test: 3660, commit: 900 } as const;

export async function waitFor(
  stage: Stage,
  waiter: Waiter,
): Promise<{ ending: Ending; post?: Post }> {
  const expected = expectation(stage, waiter);
  const startMs = { sure: START_MS, doubtful: DOUBTFUL_START_MS, no: 0, unreadable: 0 }[expected];
  const began = Date.now();
  let post: Post | undefined;
  for (;;) {
    const waited = Date.now() - began;
    // A post cannot be read at the moment that it is rewritten.
    post = postAt(stage, waiter) ?? post;
    if (post && post.state !== 'working') return { ending: post.state, post };
    if (post && !isAlive(post.pid)) {
      // It may have finished between the two checks.
      const last = postAt(stage, waiter);
      return last?.state === 'done' ? { ending: 'done', post: last } : { ending: 'failed' };
    }
    if (waited > (waiter.patienceMs ?? STAGE_LIMIT_SECONDS[stage] * 1000))
      return { ending: 'failed' };
    if (!post && Date.now() - waiter.since >= startMs) {
      return { ending: expected === 'sure' || expected === 'unreadable' ? 'failed' : 'absent' };
    }
    await sleepUntilRung(waiter.session, Math.min((HAS_BELL ? 50 : 2) + waited / 20, 100));
  }
}

/** When a stage that was killed had been rewriting files. */
export function unfinishedTidying(session: string): Tidying | undefined {
  const from = STAGES.map((stage) => readNote(session, stage, 'post')?.rewritingSince).findLast(
    Boolean,
  );
  // Its end is unknown.
  return from === undefined
    ? undefined
    : { from, to: from + STAGE_LIMIT_SECONDS.format * 1000, onlyLayout: true };
}

function postAt(stage: Stage, { session, stop, after }: Waiter): Post | undefined {
  const post = readNote(session, stage, 'post');
  return post?.stop === stop && post.startedAt > after ? post : undefined;
}

function expectation(stage: Stage, waiter: Waiter): 'sure' | 'doubtful' | 'no' | 'unreadable' {
  const { session, turn, previousTurn, enrolledAt } = waiter;
  const enrolment = readNote(session, stage, 'enrolment');
  if (!enrolment) {
    const writtenAt = statsOf(noteFile(session, stage, 'enrolment'))?.mtimeMs ?? -Infinity;
    if (writtenAt > enrolledAt - START_MS) return 'unreadable';
    return waiter.expectsStrangers ? 'doubtful' : 'no';
  }
  if (enrolment.turn === turn || enrolment.at > enrolledAt) return 'sure';
  return enrolment.turn === previousTurn ? 'doubtful' : 'no';
}
