export interface Outcome {
  readonly ok: boolean;
  /** What the desktop or the service said. It holds no URL or token. */
  readonly answer: string;
}
