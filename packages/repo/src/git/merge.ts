import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makePrivateDir, removeTree, stateDir } from '@hooks/core';
import { git } from './run.ts';

/** Both sides' changes to a text. Undefined where they collide, unless a flag such as `--ours` decides. */
export async function mergeTexts(
  texts: Readonly<Record<'ours' | 'base' | 'theirs', Uint8Array>>,
  ...flags: string[]
): Promise<Buffer | undefined> {
  makePrivateDir(stateDir('merges'));
  const folder = mkdtempSync(stateDir('merges', 'merge-'));
  try {
    for (const [name, text] of Object.entries(texts)) writeFileSync(join(folder, name), text);
    const args = ['merge-file', '-p', ...flags, 'ours', 'base', 'theirs'];
    const { ok, bytes } = await git(folder, args);
    return ok ? bytes : undefined;
  } finally {
    removeTree(folder);
  }
}
