import type { Fields, Finished, Place, Sandbox } from '@hooks/kit';

/** One whole process to time. */
export interface Contender {
  readonly box: Place;
  readonly argv: readonly string[];
  /** Runs untimed before each run, and may give that run's payload for stdin. */
  readonly before?: (run: number) => Fields | void | Promise<Fields | void>;
  /** Whether the run did its job. Timing a failure would flatter it. By default: exit code 0. */
  readonly succeeded?: (finished: Finished) => boolean;
  /** For a wait inside the process: gives it in ms, in place of the process's own time. */
  readonly measure?: () => Promise<number>;
}

/** Median times in ms by contender. `empty` is an empty Node script. */
export type Medians = (contender: string) => number;

export interface Goal {
  readonly what: string;
  readonly ratio: (ms: Medians) => number;
  readonly atMost?: number;
  readonly atLeast?: number;
}

/** Contenders that are timed in turns, so that they all meet the same noise. */
export interface Scenario {
  readonly name: string;
  readonly runs?: number;
  readonly goals?: readonly Goal[];
  /** Sandboxes are removed afterwards. `onDone` is for anything else, such as a daemon. */
  prepare(onDone: (cleanUp: () => unknown) => void): Promise<Record<string, Contender>>;
}

/** A pack that `installPacks` put in the sandbox, run as the client runs it. */
export function hook(
  box: Sandbox,
  pack: string,
  payload: NonNullable<Contender['before']>,
  succeeded?: Contender['succeeded'],
): Contender {
  const argv = [process.execPath, box.path(`.claude/hooks/${pack}/hook.cjs`)];
  return { box, argv, before: payload, ...(succeeded && { succeeded }) };
}

export function isSilent({ exitCode, stdout }: Finished): boolean {
  return exitCode === 0 && stdout === '';
}

export function gitStatus(box: Sandbox): Contender {
  return { box, argv: ['git', 'status', '--porcelain'] };
}
