// On Windows, `rmSync` of Node 23.0 to 24.13.0 crashes, or silently does nothing, for a path that
// is not ASCII. The calls below are sound in every version.
import { lstatSync, readdirSync, rmdirSync, unlinkSync } from 'node:fs';
import { sep } from 'node:path';

/** Deletes a file or a link, if it is there. */
export function removeFile(path: string | Buffer): void {
  unlessGone(() => unlinkSync(path));
}

/** Deletes whatever is at a path, with all that is in it. It follows no link. */
export function removeTree(path: string | Buffer): void {
  unlessGone(() => {
    if (!lstatSync(path, { throwIfNoEntry: false })?.isDirectory()) return removeFile(path);
    // As bytes, since a name need not be UTF-8.
    for (const name of readdirSync(path, 'buffer'))
      removeTree(Buffer.concat([Buffer.from(path), Buffer.from(sep), name]));
    rmdirSync(path);
  });
}

function unlessGone(work: () => void): void {
  try {
    work();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
  }
}
