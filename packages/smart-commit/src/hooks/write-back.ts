import { chmodSync, lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { removeFile, renameOver } from '@hooks/core';
import { gitOutput, realPathOf, type Checkout } from '@hooks/repo';
import { stampOf } from '../trees.ts';
import type { Rewrite } from './pre-commit.ts';

/** Brings a hook's changes to those files of the work tree that are still what the hook started with. */
export async function writeBack({ root }: Checkout, rewrites: readonly Rewrite[]): Promise<void> {
  for (const { path, from, version } of rewrites) {
    const file = join(root, path);
    if (realPathOf(dirname(file)) !== dirname(file)) continue;
    const stamp = stampOf(file);
    const stats = stamp === undefined ? undefined : lstatSync(file);
    if (stats && (!stats.isFile() || from === undefined)) continue;
    const blob = stats && (await gitOutput(root, ['hash-object', '--', path]));
    if (blob !== from) continue;
    if (version === 'none') {
      if (stampOf(file) === stamp) removeFile(file);
      continue;
    }
    const draft = `${file}.smart-commit`;
    const isExecutable = version.mode === '100755';
    mkdirSync(dirname(file), { recursive: true });
    try {
      writeFileSync(draft, version.content, { mode: isExecutable ? 0o777 : 0o666 });
      if (stats && Boolean(stats.mode & 0o100) === isExecutable) chmodSync(draft, stats.mode);
      if (stampOf(file) === stamp) renameOver(draft, file);
    } finally {
      removeFile(draft);
    }
  }
}
