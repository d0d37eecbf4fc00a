import type { Call, Commands, Eventually, Name, Place } from '@hooks/targets';

/**
 * In the order in which a tool's verbs are tried. `erase` destroys what may be the only copy even
 * on this machine, `unreviewed` applies a plan that nobody has seen, and `sync` deletes whatever
 * its source lacks.
 */
export const EFFECTS = ['erase', 'destroy', 'publish', 'unreviewed', 'sync', 'change'] as const;

/** An `unknown` command counts as a change. */
export type Effect = (typeof EFFECTS)[number] | 'unknown';

export interface Target extends Place {
  /** What the command names in it, which can mark it as production too. */
  readonly resources?: readonly (Name | undefined)[] | undefined;
  /** What would be destroyed or published, in our words. */
  readonly what?: string | undefined;
  /** It is production, unless a name says that it is something else. */
  readonly isLive?: boolean;
}

/** What is known about a program. `Commands` and `Rule` in @hooks/targets explain the lists. */
export interface Tool extends Commands<(typeof EFFECTS)[number]> {
  /** As messages call the target where nothing names one. By default, this machine. */
  readonly defaultTarget?: string;
  /** A command that shows what would happen. */
  readonly preview?: string;
  readonly target: (call: Call, effect: Effect) => Eventually<Target>;
}
