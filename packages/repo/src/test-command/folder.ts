import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, readText } from '@hooks/core';

/** A look at one folder. What is missing or unreadable is empty. */
export interface Folder {
  readonly path: string;
  readonly has: (...names: string[]) => boolean;
  readonly text: (name: string) => string;
  readonly names: (subfolder?: string) => string[];
}

export function folderAt(path: string): Folder {
  return {
    path,
    has: (...names) => names.some((name) => existsSync(join(path, name))),
    text: (name) => attempt(() => readText(join(path, name))) ?? '',
    names: (subfolder = '') => attempt(() => readdirSync(join(path, subfolder))) ?? [],
  };
}
