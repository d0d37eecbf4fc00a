import { DAY_MS } from '@hooks/core';
import { attribute } from './attribute.ts';
import { candidateOf, type Candidate } from './authors.ts';
import { closeCall, openCalls, type Call } from './calls.ts';
import { compare } from './compare.ts';
import { logLook } from './log.ts';
import type { Mentions } from './mentions.ts';
import { fromRoot, identityOf, isOutside, statsOf } from './paths.ts';
import type { Place } from './place.ts';
import { pruneAfter } from './prune.ts';
import { reviewed } from './review.ts';
import { scan } from './scan.ts';
import { noteWork, sessionsWith } from './sessions.ts';
import { exclusively, loadState, saveState, type Entry, type State } from './state.ts';
import { watchFrom } from './watch.ts';

export interface LookOptions {
  /** The conversation that asks. */
  readonly session?: string;
  /** A call that has just ended, and the files that it names. */
  readonly ended?: Pick<Candidate, 'call' | 'original'> & {
    readonly mentions?: Promise<Mentions | undefined>;
  };
  /** Picks the open calls that will never end. */
  readonly abandons?: (call: Call) => boolean;
  /** Further files to follow, by their absolute paths. */
  readonly follows?: readonly string[];
  /** It is for a prompt or a tool call, so this process may be the worker. */
  readonly mayWatch?: boolean;
}

/** The client's limit for one command. What runs longer is a server or a watcher. */
const LONGEST_COMMAND_MS = 600_000;
const MAX_COMMITTED = 1000;

/** Compares a work tree with the last look, keeps what has changed, and says who changed it. */
export function look(place: Place, options: LookOptions = {}): Promise<State> {
  return exclusively(place, async () => {
    const last = loadState(place.dir);
    const done = await watchFrom(place, last, () => look(place), options.mayWatch);
    const state = await lookAgain(place, last, options);
    done(state);
    return state;
  });
}

async function lookAgain(
  place: Place,
  last: State | undefined,
  { session, ended, abandons, follows = [] }: LookOptions,
): Promise<State> {
  const { root, store, dir } = place;
  const mentions = await ended?.mentions;
  // Later than the last look even within one millisecond, since these times order the work.
  const now = Math.max(Date.now(), (last?.lookedAt ?? 0) + 1);
  const callsHere = (): Call[] => [
    ...openCalls(store).filter(({ id, roots }) => roots.includes(root) && id !== ended?.call.id),
    ...(ended ? [ended.call] : []),
  ];
  const known = callsHere();
  const named = [...follows, ...known.flatMap((call) => call.follows)];
  const followed = [...(last?.entries ?? [])].filter(
    ([path, { status }]) => status !== 'committed' && !isOutside(path),
  );
  const wanted = new Set([
    ...followed.map(([path]) => path),
    ...named.map((path) => fromRoot(root, path)),
  ]);
  const { files, ...found } = await scan(place, wanted);
  const current = last && {
    ...last,
    entries: new Map([...last.entries].filter(([path]) => !isOutside(path) || wanted.has(path))),
  };
  const comparisons = await compare(place, current, { files, ...found });

  // A call that began during the scan may have made some of its findings.
  const calls = [
    ...known,
    ...callsHere().filter(({ id }) => !known.some((call) => call.id === id)),
  ];
  const isOver = (call: Call): boolean =>
    abandons?.(call) === true ||
    now - call.openedAt > (call.inBackground ? LONGEST_COMMAND_MS : DAY_MS);
  const hasEnded = (call: Call): boolean =>
    call.inBackground ? isOver(call) : call.endedAt !== undefined && known.includes(call);
  const abandoned = calls.filter((call) => !hasEnded(call) && isOver(call));
  const ids = [...(session === undefined ? [] : [session]), ...calls.map((call) => call.session)];
  const sessions = sessionsWith(place, last, ids, now);
  const candidates = calls.map((call) => {
    const by = sessions.get(call.session)?.author ?? call.session;
    const told = call === ended?.call ? ended : undefined;
    return { ...candidateOf(place, call, by, told && mentions), original: told?.original };
  });

  const { entries, departed, changes } = await attribute(
    place,
    current,
    comparisons,
    candidates,
    now,
  );
  const finished = candidates.filter(({ call }) => hasEnded(call));
  const stillOpen = calls.filter((call) => !hasEnded(call) && !abandoned.includes(call));
  const endings = { root, ended: finished, abandoned, stillOpen, now };
  for (const [path, entry] of entries) entries.set(path, reviewed(path, entry, endings));
  for (const candidate of candidates) {
    const { call } = candidate;
    const own = sessions.get(call.session);
    if (own && (hasEnded(call) || call.inBackground))
      noteWork(own, candidate, changes, entries, now);
  }
  forgetOldCommits(entries);

  const identity = identityOf(statsOf(root));
  const facts = { root, identity, lookedAt: now, copiedIgnored: place.copiesIgnored };
  const changedAt = changes.length > 0 ? now : (last?.changedAt ?? 0);
  const state = { ...found, ...facts, changedAt, entries, departed, sessions };
  const isNews = (call: Call): boolean =>
    !stillOpen.includes(call) && (call.isLogged === true || call.openedAt < (last?.changedAt ?? 0));
  logLook(
    place,
    now,
    changes,
    calls.map((call) => ({
      ...call,
      endedAt: call.isUncertain ? undefined : call.endedAt,
      wasRefused: abandoned.includes(call) || undefined,
      isNews: isNews(call),
    })),
  );
  saveState(dir, state);
  for (const call of calls) if (!stillOpen.includes(call)) closeCall(store, root, call);
  pruneAfter(
    place,
    changes,
    finished.flatMap(({ call }) => call.shreds),
  );
  return state;
}

function forgetOldCommits(entries: Map<string, Entry>): void {
  const committed = [...entries].filter(([, { status }]) => status === 'committed');
  for (const [path] of committed.slice(0, -MAX_COMMITTED)) entries.delete(path);
}
