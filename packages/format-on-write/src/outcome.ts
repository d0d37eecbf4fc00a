/** What a formatter made of a text. */
export type Outcome =
  | { kind: 'formatted'; text: string }
  | { kind: 'skipped' }
  | { kind: 'syntaxError'; line: number; message: string }
  /** The formatter is missing, its config is broken, or it crashed. */
  | { kind: 'failed'; message: string };

/** It throws where it fails. */
export type Format = (text: string) => Promise<Outcome>;

export const SKIPPED: Outcome = { kind: 'skipped' };
