/** What a formatter made of a text. */
export type Outcome = { kind: 'formatted'; text: string } | { kind: 'skipped' } | Problem;

export type Problem =
  | { kind: 'syntaxError'; line: number; message: string }
  /** The formatter is missing, its config is broken, or it crashed. */
  | { kind: 'failed'; message: string };

export const SKIPPED: Outcome = { kind: 'skipped' };

export function failed(message: string): Problem {
  return { kind: 'failed', message };
}
