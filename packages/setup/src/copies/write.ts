import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readState, writeState } from '@hooks/core';
import { extrasDir } from '@hooks/core/runtime';
import { replaceFolder } from '../replace.ts';
import type { Source } from './source.ts';

// Converted line ends would make a teammate's copy look edited.
const GIT_ATTRIBUTES = '* -text linguist-generated\n';

/** Puts a pack's bundle in place. A `personal` copy hides itself from git. */
export function writeCopy(dir: string, { hookDir }: Source, personal: boolean): void {
  replaceFolder(dir, (draft) => {
    cpSync(hookDir, draft, { recursive: true });
    writeFileSync(join(draft, '.gitattributes'), GIT_ATTRIBUTES);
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
    cpSync(source.extrasDir, draft, { recursive: true });
    writeState(join(draft, 'version.json'), 1, source.manifest.version);
  });
}
