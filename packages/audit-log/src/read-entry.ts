import { isRecord } from '@hooks/core';
import { FORMAT_VERSION, type Entry } from './entries.ts';

// Every Stop reads the log, and would take 3 ms longer with zod.
type Check = (value: unknown) => boolean;
const text: Check = (value) => typeof value === 'string';
const count: Check = (value) => Number.isFinite(value);
const texts: Check = (value) => Array.isArray(value) && value.every(text);
const maybe =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);
const recordOf =
  (check: Check): Check =>
  (value) =>
    isRecord(value) && Object.values(value).every(check);
const verdicts = maybe((value) => Array.isArray(value) && value.every(recordOf(text)));

/** What readers rely on in each type of entry. A later release's types and fields pass. */
const FIELDS = new Map(
  Object.entries<Record<string, Check>>({
    start: { model: maybe(text) },
    prompt: { text, transcript: text },
    stop: { verdicts },
    changes: { files: texts },
    tool: {
      id: text,
      tool: text,
      outcome: text,
      input: recordOf(text),
      reason: maybe(text),
      files: maybe(texts),
      doubtfulFiles: maybe(texts),
      verdicts,
    },
    end: { prompts: count, calls: recordOf(count), filesChanged: count, durationMs: count },
  }).map(([type, fields]) => [type, Object.entries(fields)]),
);

/** Undefined for a line that is cut off, damaged or of a later format. */
export function entryOf(line: string): Entry | undefined {
  try {
    const entry = JSON.parse(line) as Entry & Record<string, unknown>;
    const fields = FIELDS.get(entry.type) ?? [];
    const isOurs = entry['v'] === FORMAT_VERSION && text(entry.time);
    return isOurs && fields.every(([name, check]) => check(entry[name])) ? entry : undefined;
  } catch {
    return undefined;
  }
}
