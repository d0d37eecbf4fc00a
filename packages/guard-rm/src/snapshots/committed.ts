import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gitOutput, splitZ } from '@hooks/repo';
import { child, resolvePath } from '@hooks/shell';
import { disk } from '@hooks/shell/node';
import { lineage } from '../paths.ts';
import type { Committed } from './format.ts';
import { run } from './git-objects.ts';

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
}: Committed): Promise<string[]> {
  const scratch = mkdtempSync(join(tmpdir(), 'guard-rm-'));
  const env = { GIT_DIR: gitDir, GIT_WORK_TREE: root, GIT_INDEX_FILE: join(scratch, 'index') };
  // The snapshot's own, later version of a file may have come back by now.
  const missing = paths.filter((name) => !disk.stat(child(root, name)));
  try {
    mkdirSync(root, { recursive: true });
    await run(root, ['read-tree', commit], { env });
    const input = missing.map((name) => `${name}\0`).join('');
    await run(root, ['checkout-index', '-z', '--stdin'], { env, input });
    return missing.map((name) => child(root, name));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
