/** Later releases may add fields and types. A change of meaning needs a new version. */
export const FORMAT_VERSION = 1;

/** `asked` is written before a call, and is superseded by a later entry with the same id. */
export type Outcome = 'asked' | 'ran' | 'failed' | 'interrupted' | 'never-ran';

export interface CallEntry {
  readonly type: 'tool';
  readonly time: string;
  readonly id: string;
  readonly tool: string;
  readonly outcome: Outcome;
  readonly input: Readonly<Record<string, string>>;
  readonly cwd?: string;
  /** Set for a subagent's call. */
  readonly agent?: string;
  readonly durationMs?: number;
  /** Why it failed or never ran. */
  readonly reason?: string;
  /** The files that it changed. */
  readonly files?: readonly string[];
}

export interface Summary {
  readonly prompts: number;
  readonly calls: Readonly<Partial<Record<Outcome, number>>>;
  readonly filesChanged: number;
  readonly durationMs: number;
}

/** One line of a log. Times are ISO 8601 in UTC, so they compare as text. */
export type Entry =
  | CallEntry
  | ({ readonly time: string } & (
      | { readonly type: 'start'; readonly source: string; readonly model?: string }
      | {
          readonly type: 'prompt';
          readonly text: string;
          readonly mode?: string;
          readonly transcript: string;
        }
      | { readonly type: 'changes'; readonly files: readonly string[] }
      | { readonly type: 'stop' }
      | ({ readonly type: 'end'; readonly reason: string } & Summary)
    ));

// `performance.timeOrigin` takes a millisecond to load.
const STARTED_AT = Date.now() - process.uptime() * 1000;

export function timeAt(ms: number): string {
  return new Date(ms).toISOString();
}

/** When the client started this hook. Hooks run side by side, and finish in any order. */
export function eventTime(): string {
  return timeAt(STARTED_AT);
}

export function lineOf({ time, type, ...fields }: Entry): string {
  return JSON.stringify({ v: FORMAT_VERSION, time, type, ...fields });
}

/** Two entries about one call as one. They may have been written in either order. */
export function merged(first: CallEntry, second: CallEntry): CallEntry {
  const fields = second.outcome === 'asked' ? { ...second, ...first } : { ...first, ...second };
  return { ...fields, time: first.time < second.time ? first.time : second.time };
}
