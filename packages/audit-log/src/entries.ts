/** Later releases may add fields and types. A change of meaning needs a new version. */
export const FORMAT_VERSION = 1;

/** `asked` is written before a call, and is superseded by a later entry with the same id. */
export type Outcome = 'asked' | 'ran' | 'failed' | 'interrupted' | 'never-ran';

/** One pack's answer. `kind` is a verdict's, a report's outcome, or `error`. */
export interface Said {
  readonly pack: string;
  readonly kind: string;
  readonly text: string;
}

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
  /** The files that changed while it ran, perhaps by another hand. */
  readonly doubtfulFiles?: readonly string[];
  readonly verdicts?: readonly Said[];
  /** To a pack's question. It is never stored, as it follows from the outcome. */
  readonly answer?: 'yes' | 'no';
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
      | { readonly type: 'stop'; readonly verdicts?: readonly Said[] }
      | ({ readonly type: 'end'; readonly reason: string } & Summary)
    ));

export function timeAt(ms: number): string {
  return new Date(ms).toISOString();
}

export function eventTime(): string {
  return timeAt(Date.now());
}

export function lineOf({ time, type, ...fields }: Entry): string {
  return JSON.stringify({ v: FORMAT_VERSION, time, type, ...fields });
}

/** Two entries about one call as one. They may have been written in either order. */
export function merged(first: CallEntry, second: CallEntry): CallEntry {
  const fields = second.outcome === 'asked' ? { ...second, ...first } : { ...first, ...second };
  const [earlier, later] = first.time <= second.time ? [first, second] : [second, first];
  const said = [...(earlier.verdicts ?? []), ...(later.verdicts ?? [])];
  const wasAsked =
    said.some(({ kind }) => kind === 'ask') && !said.some(({ kind }) => kind === 'deny');
  const answer = fields.outcome === 'never-ran' ? 'no' : 'yes';
  return {
    ...fields,
    time: earlier.time,
    ...(said.length > 0 && { verdicts: said }),
    ...(wasAsked && fields.outcome !== 'asked' && { answer }),
  };
}
