import { extname } from 'node:path';
import { git, gitOutput, type ChangedFile, type Stop } from '@hooks/repo';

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

/** The added files whose contents HEAD already has. */
async function copiesIn({ root, checkout, fresh }: Stop): Promise<Set<string>> {
  if (!checkout) return new Set();
  const paths = fresh.flatMap(({ kind, path }) =>
    kind === 'added' && !/^"|\n/.test(path) ? [path] : [],
  );
  const [tree, hashed] = await Promise.all([
    gitOutput(root, ['ls-tree', '-r', 'HEAD']),
    git(root, ['hash-object', '--stdin-paths'], { input: paths.join('\n') }),
  ]);
  const known = new Set(tree?.match(/\w+(?=\t)/g));
  const ids = hashed.stdout.split('\n');
  return new Set(paths.filter((_, index) => known.has(ids[index] ?? '')));
}
