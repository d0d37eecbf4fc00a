import { dirname, join } from 'node:path';
import { isAlive, removeTree } from '@hooks/core';
import type { Folder } from '@hooks/tools';

let drafts = 0;

/** A name beside the file, so that a rename is atomic and the same config applies. */
export function draftBeside(file: string): string {
  return join(dirname(file), `.format-on-write-${process.pid}-${drafts++}`);
}

/** Removes what a killed hook left behind. */
export function removeDeadDrafts({ path, names }: Folder): void {
  for (const name of names) {
    const pid = /^\.format-on-write-(\d+)-\d+$/.exec(name)?.[1];
    if (pid !== undefined && !isAlive(Number(pid))) {
      removeTree(join(path, name));
    }
  }
}
