import { existsSync } from 'node:fs';
import { linesFromEnd, linesOf } from '@hooks/repo';
import { merged, type CallEntry, type Entry } from '../entries.ts';
import { entryOf } from '../read-entry.ts';
import { opensTurn, tallyBackTo } from '../record/tally.ts';
import { missingCalls } from '../record/transcript.ts';
import { entryTestOf, lineTestOf, type Filter } from './filter.ts';

/** Entries are joined and sorted this many at a time, so that a log of any size streams. */
const WINDOW = 4000;

/** A log in the order of time, with one entry for each call, in batches. */
export function* timelineOf(
  log: string,
  filter: Filter,
  onUnreadable: () => void,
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
  for (const call of callsOfOpenTurn(log)) hold(call);
  yield byTime([...held.values()]).filter(matches);
}

function takeOldest(held: Map<unknown, Entry>): Entry[] {
  const oldest = [...held].slice(0, WINDOW / 2);
  for (const [key] of oldest) held.delete(key);
  return oldest.map(([, entry]) => entry);
}

/** What the log still lacks of a turn that is going on, or whose client was killed. */
function callsOfOpenTurn(log: string): CallEntry[] {
  const [line = ''] = linesFromEnd(log, { containing: ['"type":"prompt"'] });
  const prompt = entryOf(line);
  if (prompt?.type !== 'prompt' || !existsSync(prompt.transcript)) return [];
  return missingCalls(tallyBackTo(log, opensTurn), prompt.transcript);
}

function byTime<Item extends Entry>(entries: readonly Item[]): Item[] {
  return entries.toSorted(({ time: a }, { time: b }) => Number(a > b) - Number(a < b));
}
