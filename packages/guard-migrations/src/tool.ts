import type { Call, Commands, Eventually, Target } from '@hooks/targets';
import type { Action } from './policy.ts';

export const EFFECTS = ['destroy', 'rollback', 'apply'] as const;

/** What is known about a program. `Commands` and `Rule` in @hooks/targets explain the lists. */
export interface Tool extends Commands<(typeof EFFECTS)[number]> {
  /** As messages call it, if not by the name that the command uses. */
  readonly name?: string;
  /** Each operand is a command of its own, as Rake's tasks are. */
  readonly tasks?: boolean;
  /** A general client, to which variables such as NODE_ENV mean nothing. */
  readonly client?: boolean;
  /** By a command's pattern, what the lists cannot say, such as the effect of its SQL. */
  readonly actions?: Readonly<Record<string, (call: Call) => Eventually<readonly Action[]>>>;
  /** Asked only when something is changed. */
  readonly targets: (call: Call) => Eventually<readonly Target[]>;
}
