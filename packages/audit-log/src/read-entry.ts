import * as z from 'zod/mini';
import { FORMAT_VERSION, type Entry } from './entries.ts';

const [text, count] = [z.string(), z.number()];

/** What readers rely on in each type of entry. A later release's types and fields pass. */
const SHAPES = new Map<string, z.ZodMiniType>(
  Object.entries({
    start: z.object({ model: z.optional(text) }),
    prompt: z.object({ text, transcript: text }),
    changes: z.object({ files: z.array(text) }),
    tool: z.object({
      id: text,
      tool: text,
      outcome: text,
      input: z.record(text, text),
      reason: z.optional(text),
      files: z.optional(z.array(text)),
    }),
    end: z.object({
      prompts: count,
      calls: z.record(text, count),
      filesChanged: count,
      durationMs: count,
    }),
  }),
);

/** Undefined for a line that is cut off, damaged or of a later format. */
export function entryOf(line: string): Entry | undefined {
  try {
    const entry = JSON.parse(line) as Entry & { v: unknown };
    const isOurs = entry.v === FORMAT_VERSION && typeof entry.time === 'string';
    return isOurs && SHAPES.get(entry.type)?.safeParse(entry).success !== false ? entry : undefined;
  } catch {
    return undefined;
  }
}
