import { userInfo } from 'node:os';
import { isProtectedBranch, matchesWildcards, type Checkout } from '@hooks/repo';
import type { Options } from './options.ts';

/** Why no commit is made on a branch, or undefined if one is. */
export async function whySkipped(
  checkout: Checkout,
  branch: string,
  { branches }: Options,
): Promise<string | undefined> {
  if (branches) {
    return matchesWildcards(branch, branches.map(withUser))
      ? undefined
      : 'the "branches" option does not name it';
  }
  const isShared = await isProtectedBranch(checkout, branch);
  return isShared
    ? 'it is a shared branch. Switch to another, or name it in the "branches" option'
    : undefined;
}

export function isPushed(branch: string, { push }: Options): boolean {
  return typeof push === 'boolean' ? push : matchesWildcards(branch, push.map(withUser));
}

function withUser(pattern: string): string {
  return pattern.replaceAll(
    '${USER}',
    () => process.env['USER'] || process.env['USERNAME'] || userInfo().username,
  );
}
