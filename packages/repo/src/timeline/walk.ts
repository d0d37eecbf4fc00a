import type { Dirent } from 'node:fs';
import { resolve } from 'node:path';
import { isToolFolder } from '@hooks/core';
import { MARKERS } from './names.ts';
import { entriesIn } from './paths.ts';

const MAX_FILES = 20_000;

export interface Listing {
  /** The shallowest first. */
  readonly files: string[];
  readonly isComplete: boolean;
  /** The folders that were left out. */
  readonly skipped: string[];
}

/** Up to `limit` files below a folder, which is `''` or ends in `/`. Tools' folders are left out. */
export function listFiles(
  root: string,
  start: string,
  limit: number,
  skips: (name: string) => boolean = isToolFolder,
): Listing {
  const files: string[] = [];
  const skipped: string[] = [];
  const folders = [start];
  for (const folder of folders) {
    const entries = entriesIn(resolve(root, folder));
    if (folder !== '' && entries.some(isMarker)) {
      skipped.push(folder.slice(0, -1));
      continue;
    }
    for (const entry of entries) {
      if (!entry.isDirectory()) files.push(folder + entry.name);
      else if (skips(entry.name)) skipped.push(folder + entry.name);
      else folders.push(`${folder}${entry.name}/`);
    }
    if (files.length > limit || folders.length > limit) {
      return { files: files.slice(0, limit), skipped, isComplete: false };
    }
  }
  return { files, skipped, isComplete: true };
}

/** A linked worktree is followed on its own. */
function isMarker(entry: Dirent): boolean {
  return MARKERS.includes(entry.name) || (entry.name === '.git' && entry.isFile());
}

/** What a .gitignore would name, if the folder had one. */
export function isGeneratedFolder(name: string): boolean {
  return (
    /^(?:\.(?:git|hg|svn|jj|idea|cache)|coverage|dist|obj|target)$/.test(name) || isToolFolder(name)
  );
}

/** The files of a folder outside git, or undefined if there are too many. */
export function walk(root: string): string[] | undefined {
  const { files, isComplete } = listFiles(root, '', MAX_FILES, isGeneratedFolder);
  return isComplete ? files : undefined;
}
