import { attempt, isRecord } from '@hooks/core';
import { linesFromEnd, linesOf, type LineOptions } from '../lines.ts';

/** One line of a transcript. The client has many kinds and adds more, so no field is promised. */
export type TranscriptRecord = Readonly<Record<string, unknown>>;

/** The records in the order written. A damaged or half-written line is skipped. */
export function recordsOf(path: string, options?: LineOptions): Generator<TranscriptRecord> {
  return parsed(linesOf(path, options));
}

/** The records, latest first. Stop iterating as soon as you have enough. */
export function recordsFromEnd(path: string, options?: LineOptions): Generator<TranscriptRecord> {
  return parsed(linesFromEnd(path, options));
}

/** The content blocks of a `user` or `assistant` record. Plain text counts as one `text` block. */
export function blocksOf({ message }: TranscriptRecord): TranscriptRecord[] {
  const content = isRecord(message) ? message['content'] : undefined;
  if (typeof content === 'string') return [{ type: 'text', text: content }];
  return Array.isArray(content) ? content.filter(isRecord) : [];
}

function* parsed(lines: Iterable<string>): Generator<TranscriptRecord> {
  for (const line of lines) {
    const record: unknown = attempt(() => JSON.parse(line));
    if (isRecord(record)) yield record;
  }
}
