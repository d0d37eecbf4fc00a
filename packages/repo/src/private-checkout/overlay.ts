import { constants, lstatSync, mkdirSync, readFileSync, readlinkSync } from 'node:fs';
import { symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { attempt, removeFile, removeTree } from '@hooks/core';

/** A file as it would be in the work tree. */
export interface FileVersion {
  /** From the root, with `/`. */
  readonly path: string;
  /** Undefined where the file does not exist. For a link, its target. */
  readonly contents: Uint8Array | string | undefined;
  /** As `stat` gives it. Without it, a file that is already there stays executable or not. */
  readonly mode?: number;
}

const MAX_BYTES = 32 * 2 ** 20;

/** These files as they are on disk, but for folders and very large ones. */
export function versionsIn(root: string, paths: readonly string[]): FileVersion[] {
  return paths.flatMap((path): FileVersion[] => {
    const file = join(root, path);
    const stats = attempt(() => lstatSync(file));
    if (!stats) return [{ path, contents: undefined }];
    const { mode, size } = stats;
    if (stats.isSymbolicLink()) return [{ path, mode, contents: readlinkSync(file) }];
    return stats.isFile() && size <= MAX_BYTES
      ? [{ path, mode, contents: readFileSync(file) }]
      : [];
  });
}

/** Of two versions of a path, the later one counts. */
export function writeOverlay(root: string, files: readonly FileVersion[]): void {
  const latest = [...new Map(files.map((file) => [file.path, file])).values()];
  // Deletions go first: a file may take the place of a folder.
  latest.sort((a, b) => Number(a.contents !== undefined) - Number(b.contents !== undefined));
  for (const { path, contents, mode: given } of latest) {
    if (path.split('/').some((part) => ['', '..', '.git'].includes(part)))
      throw new Error(`${path} is not a path in the work tree`);
    const blocker = nonFolderAbove(root, path);
    if (blocker !== undefined && contents === undefined) continue;
    if (blocker !== undefined) removeFile(blocker);
    const file = join(root, path);
    const old = lstatSync(file, { throwIfNoEntry: false });
    const mode = given ?? (old?.isFile() ? old.mode : 0);
    removeTree(file);
    if (contents === undefined) continue;
    mkdirSync(dirname(file), { recursive: true });
    if ((mode & constants.S_IFMT) === constants.S_IFLNK) symlinkSync(Buffer.from(contents), file);
    else writeFileSync(file, contents, { mode: mode & 0o100 ? 0o777 : 0o666 });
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
