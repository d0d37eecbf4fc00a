/** Does one run and gives its time in ms. It throws if the run did not do its job. */
export type Contender = (run: number) => Promise<number>;

export interface Results {
  /** A contender's median, or a figure. `empty` is an empty Node script. */
  readonly of: (name: string) => number;
  /** The median of what a contender took beyond another in the same round. */
  readonly added: (name: string, base: string) => number;
}

export interface Goal {
  readonly what: string;
  readonly value: (results: Results) => number;
  /** With neither bound, the value is only shown. */
  readonly atMost?: number;
  readonly atLeast?: number;
}

/** Contenders that are timed in turns, so that they all meet the same noise. */
export interface Scenario {
  readonly name: string;
  readonly runs: number;
  readonly warmUps?: number;
  /** `--chart` draws this one. */
  readonly isCharted?: boolean;
  readonly goals?: readonly Goal[];
  /** A number is a figure that was taken once, and its name gives the unit. */
  prepare(): Promise<Record<string, Contender | number>>;
}

export function ratio(name: string, base: string, bound: Pick<Goal, 'atMost' | 'atLeast'>): Goal {
  return { what: `${name} ÷ ${base}`, value: ({ of }) => of(name) / of(base), ...bound };
}

/** At most so many empty scripts, plus the contender named `git status`. */
export function withinScriptsAndStatus(scripts: number, name: string): Goal {
  return {
    what: `${name} ÷ (${scripts} × empty + git status)`,
    value: ({ of }) => of(name) / (scripts * of('empty') + of('git status')),
    atMost: 1,
  };
}

export function under(atMost: number, name: string): Goal {
  return { what: name, value: ({ of }) => of(name), atMost };
}
