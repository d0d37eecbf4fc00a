import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from '@hooks/core';

const MAX_FILES = 20_000;

/** What a .gitignore would name, if the folder had one. */
const GENERATED = new Set(
  `.git .hg .svn .jj .cache .gradle .idea .mypy_cache .next .nuxt .pytest_cache .ruff_cache .svelte-kit
  .tox .turbo .venv __pycache__ coverage dist node_modules obj target venv`.split(/\s+/),
);

/** The files of a folder outside git, or undefined if there are too many. */
export function walk(root: string): string[] | undefined {
  const files: string[] = [];
  const folders = [''];
  for (const folder of folders) {
    const entries = attempt(() => readdirSync(join(root, folder), { withFileTypes: true }));
    for (const entry of entries ?? []) {
      if (GENERATED.has(entry.name)) continue;
      if (entry.isDirectory()) folders.push(`${folder}${entry.name}/`);
      else if (entry.isFile() || entry.isSymbolicLink()) files.push(folder + entry.name);
    }
    if (files.length > MAX_FILES || folders.length > MAX_FILES) return undefined;
  }
  return files;
}
