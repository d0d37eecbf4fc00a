import { isUtf8 } from 'node:buffer';
import { chmodSync, chownSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { attempt, isAlive, removeFile, removeTree, renameOver } from '@hooks/core';
import type { Folder } from '@hooks/tools';

const MAX_BYTES = 1024 * 1024;
const BOM = '\ufeff';
const DRAFT = /^\.format-on-write-(\d+)-\d+$/;
let drafts = 0;

/** A file's text, without its BOM, at the moment it was read. */
export interface Source {
  readonly text: string;
  /** Replaces the file in one step, unless the text is the same or the file has changed since. */
  readonly replaceWith: (text: string) => void;
}

/** Undefined for what is not a writable UTF-8 file within the size limit. */
export function readSource(file: string): Source | undefined {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size > MAX_BYTES || (stats.mode & 0o222) === 0) return undefined;
  // A rename would part it from its other names.
  if (stats.nlink > 1) return undefined;
  const bytes = readFileSync(file);
  if (!isUtf8(bytes)) return undefined;
  const whole = bytes.toString();
  const bom = whole.startsWith(BOM) ? BOM : '';
  return {
    text: whole.slice(bom.length),
    replaceWith(text) {
      if (bom + text === whole) return;
      const draft = draftBeside(file);
      try {
        writeFileSync(draft, bom + text, { mode: 0o600, flag: 'wx' });
        // Only root may give a file away, and only root needs to.
        attempt(() => chownSync(draft, stats.uid, stats.gid));
        chmodSync(draft, stats.mode);
        if (attempt(() => readFileSync(file))?.equals(bytes)) renameOver(draft, file);
      } finally {
        removeFile(draft);
      }
    },
  };
}

/** A name beside the file, so that a rename is atomic and the same config applies. */
export function draftBeside(file: string): string {
  return join(dirname(file), `.format-on-write-${process.pid}-${drafts++}`);
}

/** Removes what a killed hook left behind. */
export function removeDeadDrafts(folder: Folder): void {
  for (const name of folder.namesLike(DRAFT))
    if (!isAlive(Number(DRAFT.exec(name)?.[1]))) removeTree(join(folder.path, name));
}
