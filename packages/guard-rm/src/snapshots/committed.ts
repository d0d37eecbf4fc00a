import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { splitZ } from '@hooks/repo';
import { child } from '@hooks/shell';
import { disk } from '@hooks/shell/node';
import { lineage } from '../paths.ts';
import type { Committed } from './format.ts';
import { run } from './git-objects.ts';

/** Checks out the committed files that are still missing, through an index of its own. */
export async function restoreCommitted(
  { root, commit, paths, except }: Committed,
  isWanted: (path: string) => boolean,
): Promise<string[]> {
  const targets = new Set(paths.map((path) => child(root, path)));
  const skipped = new Set(except);
  const scratch = mkdtempSync(join(tmpdir(), 'guard-rm-'));
  const env = { GIT_INDEX_FILE: join(scratch, 'index') };
  try {
    await run(root, ['read-tree', commit], { env });
    const missing = splitZ(String(await run(root, ['ls-files', '-z'], { env }))).filter((name) => {
      const path = child(root, name);
      const wasLost = !skipped.has(name) && lineage(path).some((above) => targets.has(above));
      return wasLost && isWanted(path) && !disk.stat(path);
    });
    const input = missing.map((name) => `${name}\0`).join('');
    await run(root, ['checkout-index', '--quiet', '-z', '--stdin'], { env, input });
    return missing.map((name) => child(root, name));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
