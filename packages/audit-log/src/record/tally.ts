import { linesFromEnd } from '@hooks/repo';
import { type Entry, type Outcome, type Summary } from '../entries.ts';
import { entryOf } from '../read-entry.ts';

/** What a stretch of a log holds. */
export interface Tally {
  /** The time of its first entry. */
  since: string | undefined;
  firstPrompt?: string;
  prompts: number;
  readonly outcomes: Map<string, Outcome>;
  readonly files: Set<string>;
}

/** A conversation that is resumed has several runs, each with its own summary. */
export function opensRun(entry: Entry): boolean {
  return entry.type === 'start' && entry.source !== 'compact';
}

export function opensTurn(entry: Entry): boolean {
  return entry.type === 'stop' || opensRun(entry);
}

/** Reads a log from its end, back to the entry that opens the stretch. */
export function tallyBackTo(log: string, opens: (entry: Entry) => boolean): Tally {
  const tally: Tally = {
    since: undefined,
    prompts: 0,
    outcomes: new Map(),
    files: new Set(),
  };
  for (const line of linesFromEnd(log)) {
    const entry = entryOf(line);
    if (!entry) continue;
    if (entry.type === 'end') break;
    tally.since = entry.time;
    if (opens(entry)) break;
    if (entry.type === 'prompt') tally.firstPrompt = entry.time;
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
  return (outcomes.get(id) ?? 'unfinished') === 'unfinished';
}

export function summaryOf({ since, prompts, outcomes, files }: Tally, until: string): Summary {
  const calls: Partial<Record<Outcome, number>> = {};
  for (const outcome of outcomes.values()) calls[outcome] = (calls[outcome] ?? 0) + 1;
  const durationMs = Date.parse(until) - Date.parse(since ?? until);
  return { prompts, calls, filesChanged: files.size, durationMs };
}
