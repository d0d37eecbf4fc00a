import type { Call, Syntax } from './call.ts';

/**
 * In the order in which a tool's verbs are tried. `erase` destroys what may be the only copy even
 * on this machine, `unreviewed` applies a plan that nobody has seen, and `sync` deletes whatever
 * its source lacks.
 */
export const EFFECTS = [
  'read',
  'erase',
  'destroy',
  'publish',
  'unreviewed',
  'sync',
  'change',
] as const;
export type Effect = (typeof EFFECTS)[number];

type Eventually<Value> = Value | Promise<Value>;

/** A regular expression for a command's first words, alone or with conditions. */
export type Verb =
  | string
  | {
      readonly verb: string;
      /** One of these flags is on. */
      readonly with?: string;
      /** None of these is. */
      readonly without?: string;
      readonly when?: (call: Call) => Eventually<boolean>;
    };

/** One name of a target, such as a context, a profile or a bucket. */
export interface Name {
  readonly text: string;
  /** Such as `profile`. */
  readonly kind?: string | undefined;
  /** Where it was set, such as `AWS_PROFILE in the environment`. */
  readonly from?: string | undefined;
}

export interface Place {
  /** Any of them can mark it as production. */
  readonly names: readonly (Name | undefined)[];
  /** What the command names in it, which can mark it too. */
  readonly resources?: readonly (Name | undefined)[];
  /** What would be destroyed or published, in our words. */
  readonly what?: string | undefined;
  /** It is on the machine that runs the command. */
  readonly isLocal?: boolean;
  /** It is production, unless a name says that it is something else. */
  readonly isLive?: boolean;
}

/** What is known about a program. A verb that is not listed counts as a read. */
export interface Tool extends Syntax, Partial<Record<Effect, readonly Verb[]>> {
  /** The target, where nothing names one. */
  readonly defaultTarget: string;

  /** The flags with which it changes nothing. */
  readonly dryRun?: string;
  /** A command that shows what would happen. */
  readonly preview?: string;

  readonly place: (call: Call, effect: Effect) => Eventually<Place>;
}

/** Tools by the names of their programs, separated by spaces. */
export type Tools = Readonly<Record<string, Tool>>;

export function named(kind: string, name: Name | undefined): Name | undefined {
  return name && { ...name, kind };
}
