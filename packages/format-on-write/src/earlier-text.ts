import { readFileSync, statSync } from 'node:fs';
import { extname, join } from 'node:path';
import { attempt } from '@hooks/core';
import { git, gitOutput, walk, type ChangedFile, type Stop } from '@hooks/repo';

/**
 * At Stop, what a file held before the agent changed it: empty for a new file, and undefined where
 * that is not known, or where it may be someone's code under a new name.
 */
export function earlierTexts(stop: Stop): (file: ChangedFile) => Promise<string | undefined> {
  const deleted = stop.files.filter(({ kind }) => kind === 'deleted');
  const perhapsMoved = new Set(deleted.map(({ path }) => extname(path)));
  let copies: Promise<Set<string>> | undefined;
  return async ({ path, kind, shared }) => {
    if (shared) return undefined;
    if (kind === 'added') {
      copies ??= copiesIn(stop);
      return perhapsMoved.has(extname(path)) || (await copies).has(path) ? undefined : '';
    }
    const shown = stop.checkout && (await git(stop.root, ['cat-file', 'blob', `HEAD:${path}`]));
    return shown?.ok ? shown.stdout : undefined;
  };
}

/** The added files whose contents HEAD, or outside git another file, already has. */
async function copiesIn({ root, checkout, fresh }: Stop): Promise<Set<string>> {
  const paths = fresh.flatMap(({ kind, path }) =>
    kind === 'added' && !/^"|\n/.test(path) ? [path] : [],
  );
  if (!checkout) return twinsAmong(paths, root);
  const [tree, hashed] = await Promise.all([
    gitOutput(root, ['ls-tree', '-r', 'HEAD']),
    git(root, ['hash-object', '--stdin-paths'], { input: paths.join('\n') }),
  ]);
  const known = new Set(tree?.match(/\w+(?=\t)/g));
  const ids = hashed.stdout.split('\n');
  return new Set(paths.filter((_, index) => known.has(ids[index] ?? '')));
}

function twinsAmong(added: readonly string[], root: string): Set<string> {
  const sizeOf = (path: string): number | undefined =>
    attempt(() => statSync(join(root, path)).size);
  const textOf = (path: string): string | undefined =>
    attempt(() => readFileSync(join(root, path), 'latin1'));
  const [own, sizes] = [new Set(added), new Set(added.map(sizeOf))];
  const older = (walk(root) ?? []).filter((path) => !own.has(path) && sizes.has(sizeOf(path)));
  const known = new Set(older.map(textOf));
  return new Set(added.filter((path) => known.has(textOf(path))));
}
