import { lstatSync, mkdirSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { removeTree } from '@hooks/core';
import { gitOrThrow, gitOutput, headCommit, splitZ } from '@hooks/repo';
import { child, parentOf, resolvePath } from '@hooks/shell';
import { disk } from '@hooks/shell/node';
import { groupBy } from '../collections.ts';
import { MAX_FILES } from '../disk/contents.ts';
import type { Places } from '../disk/places.ts';
import { isWithin, lineage, relativeTo } from '../paths.ts';
import type { Loss } from '../policy/finding.ts';
import type { Committed } from './format.ts';
import { putFile } from './put.ts';

/** What git gives a file under the common umasks. */
const USUAL_MODES = [0o644, 0o664, 0o755, 0o775];

/** Names the paths rather than their files, of which there may be very many. */
export function committedIn({ paths, contents }: Loss, { checkoutOf }: Places): Committed[] {
  if (contents.saved.length === 0) return [];
  const inner = contents.folders.filter((folder) => checkoutOf(folder)?.root === folder);
  const rootOf = (path: string): string =>
    inner.includes(path) ? path : (checkoutOf(parentOf(path))?.root ?? '');
  return groupBy(new Set([...paths, ...inner]), rootOf).flatMap((group) => {
    const root = rootOf(group[0] ?? '');
    const checkout = root ? checkoutOf(root) : undefined;
    const commit = checkout && headCommit(checkout);
    if (!checkout || commit === undefined) return [];
    const fromRoot = (list: readonly string[]): string[] =>
      list.filter((path) => isWithin(path, root)).map((path) => relativeTo(root, path));
    const gitDir = checkout.commonDir;
    const modes = unusualModes(root, contents.saved);
    return {
      root,
      gitDir,
      commit,
      paths: fromRoot(group),
      except: fromRoot(contents.absent),
      modes,
    };
  });
}

function unusualModes(root: string, files: readonly string[]): Committed['modes'] {
  if (files.length > MAX_FILES || process.platform === 'win32') return undefined;
  return files.flatMap((path) => {
    const stats = isWithin(path, root) ? lstatSync(path, { throwIfNoEntry: false }) : undefined;
    const mode = (stats?.mode ?? 0) & 0o7777;
    const isUnusual = stats?.isFile() && !USUAL_MODES.includes(mode);
    return isUnusual ? [[relativeTo(root, path), mode] as const] : [];
  });
}

/** The same record, with just those of its files that are missing now. */
export async function missingOf(committed: Committed): Promise<Committed> {
  const { root, gitDir, commit, paths, except } = committed;
  const targets = new Set(paths.map((path) => resolvePath(root, path)));
  const skipped = new Set(except);
  const listing = await gitOutput(gitDir, [
    '--git-dir=.',
    'ls-tree',
    '--full-tree',
    '-r',
    '-z',
    '--name-only',
    commit,
  ]);
  const missing = splitZ(listing ?? '').filter((name) => {
    const path = child(root, name);
    return (
      !skipped.has(name) && lineage(path).some((above) => targets.has(above)) && !disk.stat(path)
    );
  });
  return { ...committed, paths: missing };
}

/** Checks files out through an index of its own. Git replaces nothing that exists. */
export async function restoreCommitted({
  root,
  gitDir,
  commit,
  paths,
  modes = [],
}: Committed): Promise<string[]> {
  const scratch = mkdtempSync(join(tmpdir(), 'guard-rm-'));
  const env = { GIT_DIR: gitDir, GIT_WORK_TREE: root, GIT_INDEX_FILE: join(scratch, 'index') };
  // The snapshot's own, later version of a file may have come back by now.
  const missing = paths.filter((name) => !disk.stat(child(root, name)));
  try {
    mkdirSync(root, { recursive: true });
    await gitOrThrow(root, ['read-tree', commit], { env });
    // Git would make a private file readable, if only until its mode is set.
    const unusual = new Map(modes);
    const usual = missing.filter((name) => !unusual.has(name));
    await gitOrThrow(root, ['checkout-index', '-z', '--stdin'], {
      env,
      input: usual.map((name) => `${name}\0`).join(''),
    });
    for (const name of missing) {
      const mode = unusual.get(name);
      if (mode === undefined) continue;
      const { bytes } = await gitOrThrow(root, ['cat-file', '--filters', `${commit}:${name}`], {
        env,
      });
      putFile(child(root, name), bytes, mode);
    }
    return missing.map((name) => child(root, name));
  } finally {
    removeTree(scratch);
  }
}
