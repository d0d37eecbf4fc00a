import { DAY_MS } from '@hooks/core';
import type { Candidate } from './authors.ts';
import type { LoggedChange } from './log.ts';
import type { Place } from './place.ts';
import { GIT, USER, type Entry, type Session, type State } from './state.ts';

const KEEP_MS = 7 * DAY_MS;
const MAX_SPANS = 200;
const MAX_CHECKED_OUT = 1000;

/** A copy of the conversations that are known here, with these among them. */
export function sessionsWith(
  { env }: Place,
  last: State | undefined,
  ids: readonly string[],
  now: number,
): Map<string, Session> {
  const recent = [...(last?.sessions ?? [])].filter(([, { seenAt }]) => now - seenAt < KEEP_MS);
  const sessions = new Map(recent.map(([id, session]) => [id, { ...session }]));
  for (const id of ids) {
    // A program that a client's shell started inherits these variables, and is another agent.
    const client = env['CLAUDE_CODE_SESSION_ID'] === id ? env['CLAUDE_PID'] : undefined;
    // `/clear` starts a new conversation, whose unfinished work is still the agent's.
    const cleared = recent.findLast(([, each]) => client !== undefined && each.client === client);
    const author = cleared?.[1].author ?? id;
    const fresh = { author, client, startedAt: now, workedAt: 0, checkedOut: {}, spans: [] };
    sessions.set(id, { ...(sessions.get(id) ?? fresh), seenAt: now });
  }
  return sessions;
}

/** Notes what a call that has run did for its conversation. */
export function noteWork(
  session: Session,
  { call }: Candidate,
  changes: readonly LoggedChange[],
  entries: ReadonlyMap<string, Entry>,
  now: number,
): void {
  const own = changes.filter(
    ({ call: id, by, isIgnored }) => id === call.id && by !== USER && !isIgnored,
  );
  const hasSteps = [...entries.values()].some(
    ({ status, steps }) =>
      status !== 'ignored' && steps.some((step) => step.call === call.id && step.seenAt === now),
  );
  if (own.length > 0 || hasSteps) session.workedAt = now;
  const checkedOut = own.filter(({ by }) => by === GIT).map(({ path }) => [path, now] as const);
  const earlier = Object.entries(session.checkedOut);
  session.checkedOut = Object.fromEntries([...earlier, ...checkedOut].slice(-MAX_CHECKED_OUT));
  if (call.endedAt !== undefined && !call.does.includes('restores')) {
    session.spans = [...session.spans, [call.openedAt, call.endedAt] as const].slice(-MAX_SPANS);
  }
}
