import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { defaultBranches, gitOutput, matchesWildcards, splitZ, type Checkout } from '@hooks/repo';
import { disk } from '@hooks/shell/node';
import { kindOf } from './names.ts';

const USUAL_BRANCHES = ['main', 'master', 'trunk'];

/** Above this many paths, the whole tree is listed: a command line has a limit. */
const MAX_PATHSPECS = 100;

export interface Shipped {
  readonly branch: string;
  /** Relative to the checkout. */
  readonly files: readonly string[];
}

/** The migrations at or under these paths that the default branch has, here or on a remote. */
export async function shippedAmong(
  checkout: Checkout,
  paths: readonly string[],
): Promise<Shipped | undefined> {
  const { root } = checkout;
  const [named, listing] = await Promise.all([
    defaultBranches(checkout),
    gitOutput(root, ['for-each-ref', '--format=%(refname)', 'refs/heads', 'refs/remotes']),
  ]);
  if (listing === undefined)
    throw new Error('git could not list the branches, so migrations cannot be checked');
  const refsOf = (name: string): string[] =>
    listing
      .split('\n')
      .filter((ref) => ref.replace(/^refs\/(?:heads|remotes\/[^/]+)\//, '') === name);
  const branch = [...named, ...USUAL_BRANCHES].find((name) => refsOf(name).length > 0);
  if (branch === undefined) return undefined;

  // Only git's own commands leave a pattern unexpanded.
  const globs = paths.filter((path) => path.includes('*'));
  const pathspecs = paths.length > MAX_PATHSPECS || globs.length > 0 ? [] : paths;
  const trees = await Promise.all(
    refsOf(branch).map((ref) =>
      gitOutput(root, [
        '--literal-pathspecs',
        'ls-tree',
        '-rz',
        '--name-only',
        ref,
        '--',
        ...pathspecs,
      ]),
    ),
  );
  const wanted = new Set(paths);
  const isWanted = (path: string): boolean =>
    wanted.has(path) || (path !== '.' && isWanted(dirname(path)));
  const files = [...new Set(trees.flatMap((tree) => splitZ(tree ?? '')))];
  return {
    branch,
    files: files.filter(
      (file) => (isWanted(file) || matchesWildcards(file, globs)) && isMigration(root, file),
    ),
  };
}

function isMigration(root: string, file: string): boolean {
  const kind = kindOf(file);
  const path = join(root, file);
  if (kind === undefined || !existsSync(path)) return false;
  const text = disk.read(path) ?? '';
  if (kind === 'migration') return true;
  if (kind === 'changelog') {
    // Liquibase takes a plain SQL file for one changeset.
    const hasChangeset = /changeset/i.test(text) || /\/\d[^/]*\.sql$/.test(file);
    return hasChangeset && !/runOnChange\W+true/i.test(text);
  }
  // goose, dbmate and sql-migrate mark their files, and Drizzle and Atlas keep a list beside them.
  const lists = ['meta/_journal.json', 'atlas.sum'].map((name) => join(dirname(path), name));
  return (
    /^--\s*(?:\+goose|\+migrate|migrate:up)/m.test(text) || lists.some((list) => existsSync(list))
  );
}
