// Each thing appears by a rename, with its mode: a kill leaves it as it was or as it should be.
import { chmodSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { removeTree, renameOver } from '@hooks/core';
import { disk } from '@hooks/shell/node';

/** A string is a symlink's target. No link is written through. */
export function putFile(path: string, kept: Buffer | string, mode: number): void {
  put(path, (draft) => {
    if (typeof kept === 'string') return symlinkSync(kept, draft);
    writeFileSync(draft, kept, { mode: 0o600, flag: 'wx' });
    chmodSync(draft, mode);
  });
}

export function putFolder(path: string, mode: number): void {
  put(path, (draft) => {
    mkdirSync(draft, { mode: 0o700 });
    chmodSync(draft, mode);
  });
}

function put(path: string, make: (draft: string) => void): void {
  // Always the same name, so that the next undo takes away what a killed one left.
  const draft = join(dirname(path), '.guard-rm.tmp');
  mkdirSync(dirname(path), { recursive: true });
  removeTree(draft);
  try {
    make(draft);
    if (disk.stat(path)?.kind === 'directory') removeTree(path);
    renameOver(draft, path);
  } finally {
    removeTree(draft);
  }
}
