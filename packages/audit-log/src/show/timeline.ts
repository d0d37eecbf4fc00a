import type { KnownSecrets } from '@hooks/core';
import { linesFromEnd, linesOf } from '@hooks/repo';
import { merged, timeAt, type CallEntry, type Entry } from '../entries.ts';
import { entryOf } from '../read-entry.ts';
import { callsInTranscript } from '../record/transcript.ts';
import { entryTestOf, lineTestOf, type Filter } from './filter.ts';

/** Entries are joined and sorted this many at a time, so that a log of any size streams. */
const WINDOW = 4000;

/** A log in the order of time, with one entry for each call, in batches. */
export function* timelineOf(
  log: string,
  filter: Filter,
  onUnreadable: () => void,
  secrets: KnownSecrets,
): Generator<Entry[]> {
  const [mayMatch, matches] = [lineTestOf(filter), entryTestOf(filter)];
  const held = new Map<string | Entry, Entry>();
  const hold = (entry: Entry): void => {
    const key = entry.type === 'tool' && entry.id !== '' ? entry.id : entry;
    const known = held.get(key);
    held.set(key, known?.type === 'tool' && entry.type === 'tool' ? merged(known, entry) : entry);
  };

  for (const line of linesOf(log)) {
    if (!mayMatch(line)) continue;
    const entry = entryOf(line);
    if (entry) hold(entry);
    else onUnreadable();
    if (held.size >= WINDOW) yield byTime(takeOldest(held)).filter(matches);
  }
  for (const call of lateOutcomes(log, [...held.values()].filter(isOpen), secrets)) hold(call);
  yield byTime([...held.values()]).filter(matches);
}

/** Takes the older half of a window. A call that waits for its outcome stays, if there is room. */
function takeOldest(held: Map<unknown, Entry>): Entry[] {
  const taken: Entry[] = [];
  let waiting = 0;
  for (const [key, entry] of held) {
    if (taken.length === WINDOW / 2) break;
    if (isOpen(entry) && (waiting += 1) <= WINDOW / 4) continue;
    taken.push(entry);
    held.delete(key);
  }
  return taken;
}

/** For a turn that is still going on, or whose client was killed. */
function lateOutcomes(
  log: string,
  open: readonly CallEntry[],
  secrets: KnownSecrets,
): Iterable<CallEntry> {
  const [earliest] = byTime(open);
  if (!earliest) return [];
  const [line = ''] = linesFromEnd(log, { containing: ['"type":"prompt"'] });
  const prompt = entryOf(line);
  if (prompt?.type !== 'prompt') return [];
  const ids = new Set(open.map(({ id }) => id));
  // A refused call can be over before its hook has started.
  const since = timeAt(Date.parse(earliest.time) - 60_000);
  return callsInTranscript(prompt.transcript, since, (id) => ids.has(id), secrets);
}

function isOpen(entry: Entry): entry is CallEntry {
  return entry.type === 'tool' && entry.outcome === 'asked';
}

function byTime<Item extends Entry>(entries: readonly Item[]): Item[] {
  return entries.toSorted(({ time: a }, { time: b }) => Number(a > b) - Number(a < b));
}
