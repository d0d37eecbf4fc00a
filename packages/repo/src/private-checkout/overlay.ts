import { lstatSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { removeFile, removeTree } from '@hooks/core';

/** A file as it would be in the work tree. */
export interface FileVersion {
  /** From the root, with `/`. */
  readonly path: string;
  /** Undefined where the file does not exist. For a link, its target. */
  readonly content: Uint8Array | string | undefined;
  /** Without it, a file that is already there stays executable or not. */
  readonly mode?: 'file' | 'executable' | 'symlink';
}

export function writeOverlay(root: string, files: readonly FileVersion[]): void {
  // Deletions go first: a file may take the place of a folder.
  const ordered = files.toSorted(
    (a, b) => Number(a.content !== undefined) - Number(b.content !== undefined),
  );
  for (const { path, content, mode } of ordered) {
    if (path.split('/').some((part) => ['', '..', '.git'].includes(part)))
      throw new Error(`${path} is not a path in the work tree`);
    const blocker = nonFolderAbove(root, path);
    if (blocker !== undefined && content === undefined) continue;
    if (blocker !== undefined) removeFile(blocker);
    const file = join(root, path);
    const old = lstatSync(file, { throwIfNoEntry: false });
    const isExecutable = mode ? mode === 'executable' : old?.isFile() && old.mode & 0o100;
    removeTree(file);
    if (content === undefined) continue;
    mkdirSync(dirname(file), { recursive: true });
    if (mode === 'symlink') symlinkSync(Buffer.from(content), file);
    else writeFileSync(file, content, { mode: isExecutable ? 0o777 : 0o666 });
  }
}

/** A file or link where the path needs a folder. A write through a link could land anywhere. */
export function nonFolderAbove(root: string, path: string): string | undefined {
  let dir = root;
  for (const part of path.split('/').slice(0, -1)) {
    dir = join(dir, part);
    const stats = lstatSync(dir, { throwIfNoEntry: false });
    if (!stats?.isDirectory()) return stats && dir;
  }
  return undefined;
}
