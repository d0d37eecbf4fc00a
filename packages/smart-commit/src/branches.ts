import { userInfo } from 'node:os';
import type { Context } from '@hooks/core';
import { isProtectedBranch, matchesWildcards } from '@hooks/repo';
import type { Job } from './job.ts';

/** Why no commit is made on a branch, or undefined if one is. */
export async function whySkipped(
  { checkout, options: { branches }, context }: Job,
  branch: string,
): Promise<string | undefined> {
  if (branches) {
    return matchesWildcards(branch, withUser(branches, context))
      ? undefined
      : 'the "branches" option does not name it';
  }
  const isShared = await isProtectedBranch(checkout, branch);
  return isShared
    ? 'it is a shared branch. Switch to another, or name it in the "branches" option'
    : undefined;
}

export function isPushed({ options: { push }, context }: Job, branch: string): boolean {
  return typeof push === 'boolean' ? push : matchesWildcards(branch, withUser(push, context));
}

function withUser(patterns: readonly string[], { env }: Context): string[] {
  const user = (): string => env['USER'] || env['USERNAME'] || userInfo().username;
  return patterns.map((pattern) => pattern.replaceAll('${USER}', user));
}
