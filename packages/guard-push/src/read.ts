import type { InputOf } from '@hooks/core';
import { mayBeGitAlias, type Invocation, type ReadOptions, type Wrapper } from '@hooks/shell';
import { invocationsOf } from '@hooks/shell/node';

export type Call = InputOf<'beforeBash'>;

/** Only a name that is not one of git's own commands costs a look-up. */
export const alias: Wrapper = async (git) =>
  mayBeGitAlias(git) ? (await import('./alias.ts')).expandAlias(git) : undefined;

export function read(call: Call, options?: Partial<ReadOptions>): Promise<Invocation[]> {
  return invocationsOf(call, { wrappers: { git: alias }, ...options });
}
