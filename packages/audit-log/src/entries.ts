// The stored format. Times are ISO 8601 in UTC, so they compare as text.
import { attempt } from '@hooks/core';
import * as z from 'zod/mini';
import { FORMAT_VERSION } from './version.ts';

const text = z.string();
const maybeText = z.optional(text);
const texts = z.array(text);
/** `asked` is written before a call, and is superseded by a later entry with the same id. */
const outcome = z.enum(['asked', 'ran', 'failed', 'interrupted', 'never-ran']);
/** Each pack's answer. `kind` is a verdict's, a report's outcome, or `error`. */
const verdicts = z.optional(z.array(z.object({ pack: text, kind: text, text })));

/** By type. A later release's types and fields pass. */
const FIELDS = {
  start: z.object({ source: text, model: maybeText }),
  prompt: z.object({ text, mode: maybeText, transcript: text }),
  tool: z.object({
    id: text,
    tool: text,
    outcome,
    input: z.record(text, text),
    cwd: maybeText,
    /** Set for a subagent's call. */
    agent: maybeText,
    durationMs: z.optional(z.number()),
    /** Why it failed or never ran. */
    reason: maybeText,
    files: z.optional(texts),
    /** The files that changed while it ran, perhaps by another hand. */
    doubtfulFiles: z.optional(texts),
    verdicts,
    /** To a pack's question. It is never stored, as it follows from the outcome. */
    answer: z.optional(z.enum(['yes', 'no'])),
  }),
  changes: z.object({ files: texts }),
  stop: z.object({ verdicts }),
  end: z.object({
    reason: text,
    prompts: z.number(),
    calls: z.record(text, z.number()),
    filesChanged: z.number(),
    durationMs: z.number(),
  }),
};

type Type = keyof typeof FIELDS;
export type EntryOf<Name extends Type> = { type: Name; time: string } & z.output<
  (typeof FIELDS)[Name]
>;
export type Entry = { [Name in Type]: EntryOf<Name> }[Type];
export type CallEntry = EntryOf<'tool'>;

/** Undefined for a line that is cut off, damaged or of a later format. */
export function entryOf(line: string): Entry | undefined {
  const entry = attempt(() => JSON.parse(line) as Entry & { v: unknown });
  if (entry?.v !== FORMAT_VERSION || typeof entry.time !== 'string') return undefined;
  return !Object.hasOwn(FIELDS, entry.type) || FIELDS[entry.type].safeParse(entry).success
    ? entry
    : undefined;
}

export function isOpen(entry: Entry): entry is CallEntry {
  return entry.type === 'tool' && entry.outcome === 'asked';
}

/** Adds an entry, and joins it with what is held of the same call. */
export function hold(held: Map<unknown, Entry>, entry: Entry): void {
  const key = entry.type === 'tool' && entry.id !== '' ? entry.id : entry;
  const known = held.get(key);
  held.set(key, known?.type === 'tool' && entry.type === 'tool' ? merged(known, entry) : entry);
}

/** They may have been written in either order. */
function merged(first: CallEntry, second: CallEntry): CallEntry {
  const fields = second.outcome === 'asked' ? { ...second, ...first } : { ...first, ...second };
  const [earlier, later] = first.time <= second.time ? [first, second] : [second, first];
  const said = [...(earlier.verdicts ?? []), ...(later.verdicts ?? [])];
  const kinds = said.map(({ kind }) => kind);
  const isAnswered = kinds.includes('ask') && !kinds.includes('deny') && fields.outcome !== 'asked';
  return {
    ...fields,
    time: earlier.time,
    ...(said.length > 0 && { verdicts: said }),
    ...(isAnswered && { answer: fields.outcome === 'never-ran' ? 'no' : 'yes' }),
  };
}
