import { resolve } from 'node:path';
import { isToolFolder } from '@hooks/core';
import { MARKERS } from './names.ts';
import { entriesIn } from './paths.ts';

const MAX_FILES = 20_000;

export interface Listing {
  /** The shallowest first. */
  readonly files: string[];
  readonly isComplete: boolean;
}

/** Up to `limit` files below a folder, which is `''` or ends in `/`. Tools' folders are left out. */
export function listFiles(
  root: string,
  start: string,
  limit: number,
  skips: (name: string) => boolean = isToolFolder,
): Listing {
  const files: string[] = [];
  const folders = [start];
  for (const folder of folders) {
    const entries = entriesIn(resolve(root, folder));
    const isToolsOwn = folder !== '' && entries.some(({ name }) => MARKERS.includes(name));
    if (isToolsOwn && folder === start) return { files, isComplete: false };
    if (isToolsOwn) continue;
    for (const entry of entries) {
      if (!entry.isDirectory()) files.push(folder + entry.name);
      else if (!skips(entry.name)) folders.push(`${folder}${entry.name}/`);
    }
    if (files.length > limit || folders.length > limit) {
      return { files: files.slice(0, limit), isComplete: false };
    }
  }
  return { files, isComplete: true };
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
