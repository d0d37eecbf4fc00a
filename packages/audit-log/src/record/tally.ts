import { linesFromEnd } from '@hooks/repo';
import type { CallEntry, Entry, Outcome, Summary } from '../entries.ts';
import { entryOf } from '../read-entry.ts';

/** What a stretch of a log holds. */
export interface Tally {
  /** The time of its first entry. */
  since: string | undefined;
  firstPrompt?: string;
  prompts: number;
  readonly outcomes: Map<string, Outcome>;
  readonly files: Set<string>;
  /** Calls that were announced, but had no outcome, in a turn that then came to its normal end. */
  readonly passedOver: CallEntry[];
}

/** Reads a log from its end, back to the entry that opens the stretch. */
export function tallyBackTo(log: string, opens: (entry: Entry) => boolean): Tally {
  const tally: Tally = {
    since: undefined,
    prompts: 0,
    outcomes: new Map(),
    files: new Set(),
    passedOver: [],
  };
  let turnEnded = false;
  for (const line of linesFromEnd(log)) {
    const entry = entryOf(line);
    if (!entry) continue;
    if (entry.type === 'end') break;
    tally.since = entry.time;
    if (opens(entry)) break;
    if (entry.type === 'prompt') tally.firstPrompt = entry.time;
    if (entry.type !== 'tool') turnEnded = entry.type === 'stop';
    else if (turnEnded && entry.outcome === 'asked' && !tally.outcomes.has(entry.id))
      tally.passedOver.push(entry);
    count(tally, entry);
  }
  return tally;
}

export function count(tally: Tally, entry: Entry): void {
  if (entry.type === 'prompt') tally.prompts += 1;
  if (entry.type === 'tool' && isOpen(tally, entry.id)) tally.outcomes.set(entry.id, entry.outcome);
  if ('files' in entry) for (const file of entry.files ?? []) tally.files.add(file);
}

export function isOpen({ outcomes }: Tally, id: string): boolean {
  return (outcomes.get(id) ?? 'asked') === 'asked';
}

export function summaryOf({ since, prompts, outcomes, files }: Tally, until: string): Summary {
  const calls: Partial<Record<Outcome, number>> = {};
  for (const outcome of outcomes.values()) calls[outcome] = (calls[outcome] ?? 0) + 1;
  const durationMs = Date.parse(until) - Date.parse(since ?? until);
  return { prompts, calls, filesChanged: files.size, durationMs };
}
