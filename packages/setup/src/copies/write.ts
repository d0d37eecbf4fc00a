import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { readState, writeState } from '@hooks/core';
import { extrasDir } from '@hooks/core/runtime';
import { copyFolder, replaceFolder } from '../replace.ts';
import type { Source } from './source.ts';

/** Puts a folder of these files in place. A `personal` one hides itself from git. */
export function writeCopy(dir: string, files: readonly string[], personal: boolean): void {
  replaceFolder(dir, (draft) => {
    mkdirSync(draft);
    for (const file of files) copyFileSync(file, join(draft, basename(file)));
    if (personal) writeFileSync(join(draft, '.gitignore'), '*\n');
  });
}

export function deleteCopy(dir: string): void {
  replaceFolder(dir, () => {});
}

/** Whether the user's data folder lacks this pack's heavy parts, or has another version's. */
export function lacksExtras({ manifest }: Source): boolean {
  const stamp = join(extrasDir(manifest.name), 'version.json');
  return manifest.extras.length > 0 && readState(stamp, 1) !== manifest.version;
}

export function writeExtras(source: Source): void {
  replaceFolder(extrasDir(source.manifest.name), (draft) => {
    copyFolder(source.extrasDir, draft);
    writeState(join(draft, 'version.json'), 1, source.manifest.version);
  });
}
