import { readFileSync } from 'node:fs';
import { findCheckout, gitOutput, splitZ, type FilePatch } from '@hooks/repo';
import type { FileSystem } from '@hooks/shell';
import { portable } from '@hooks/shell/node';
import { MAX_MEGABYTES, outputIn } from '../repository/load.ts';
import type { Addition, Draft } from './draft.ts';
import { selects } from './pathspec.ts';
import { newFiles } from './untracked.ts';
import { writtenIn } from './written.ts';

/** Patches for what `git add` takes and git has no diff of: new files, and those yet to be written. */
export async function unseenPatches(
  { root, base }: Draft,
  step: Addition,
  changed: ReadonlyMap<string, FilePatch>,
  untracked: ReadonlySet<string>,
): Promise<FilePatch[]> {
  const written = writtenIn(root, step);
  const tracked = written.length > 0 ? await trackedIn(root) : new Set<string>();
  for (const path of untracked) tracked.delete(path);
  const others = [...written.filter((path) => !tracked.has(path)), ...untracked];
  const paths = [
    ...written.filter((path) => tracked.has(path)),
    ...(step.takes === 'tracked' ? [] : await newFiles(root, step, others)),
  ].filter((path) => selects(step.pathspec, path));

  const patches: FilePatch[] = [];
  let size = 0;
  for (const path of paths) {
    const info = step.fs.stat(`${root}/${path}`);
    const from = info?.movedFrom?.startsWith(`${root}/`) && info.movedFrom.slice(root.length + 1);
    if (from && tracked.has(from)) {
      patches.push({
        path,
        kind: 'renamed',
        from,
        hunks: '',
        added: changed.get(from)?.added ?? [],
      });
      continue;
    }
    size += info?.size ?? 0;
    if (size > MAX_MEGABYTES * 2 ** 20) throw new Error(`they add over ${MAX_MEGABYTES} MiB`);
    const before =
      base && tracked.has(path) && (await gitOutput(root, ['cat-file', 'blob', `${base}:${path}`]));
    patches.push(patchFor(path, before || '', contentOf(step.fs, `${root}/${path}`)));
  }
  return patches;
}

async function trackedIn(root: string): Promise<Set<string>> {
  const isCheckout = portable(findCheckout(root)?.root ?? '') === root;
  return new Set(isCheckout ? splitZ(await outputIn(root, ['ls-files', '-z'])) : []);
}

/** The reader leaves out large files and edits that it cannot follow. The disk is then the best guess. */
function contentOf(fs: FileSystem, file: string): string {
  const info = fs.stat(file);
  if (info?.kind !== 'file') return '';
  return fs.read(file) ?? (info.fresh ? '' : readFileSync(info.movedFrom ?? file, 'utf8'));
}

export function patchFor(path: string, before: string, after: string): FilePatch {
  const old = new Set(before.split(/\r?\n/));
  const added = after
    .split(/\r?\n/)
    .flatMap((text, index) => (old.has(text) ? [] : [{ line: index + 1, text }]));
  return { path, kind: before ? 'modified' : 'added', from: undefined, hunks: '', added };
}
