import { hash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { firstFew } from '@hooks/core';
import { MANIFEST_FILE, manifestIn, type Manifest } from '@hooks/core/runtime';
import { isArchive } from '@hooks/host/install';
import { HOST_FILES } from './source.ts';

/** What is in the folder of an installed pack. Each list of files is short text, and empty if there are none. */
export interface Copy {
  readonly dir: string;
  readonly manifest: Manifest | undefined;
  /** What someone has changed or added. Without a manifest, everything. */
  readonly edited: string;
  readonly missing: string;
}

const NOT_EDITS = [MANIFEST_FILE, '.gitignore', '.gitattributes', '.DS_Store', 'Thumbs.db'];

export function inspectCopy(dir: string): Copy {
  const manifest = manifestIn(dir);
  const expected = manifest?.files ?? {};
  const found = existsSync(dir) ? hashesIn(dir) : {};
  // A copy that was made by hand also holds what packs share.
  const isShared = (file: string): boolean =>
    !(file in expected) && manifest?.format === 2 && (isArchive(file) || HOST_FILES.includes(file));
  // end-of-file-fixer adds a line break to most files of format 1.
  const wasTidied = (file: string): boolean =>
    hash('sha256', readFileSync(join(dir, file), 'utf8').replace(/\n$/, '')) === expected[file];
  const edited = Object.keys(found).filter(
    (file) => found[file] !== expected[file] && !isShared(file) && !wasTidied(file),
  );
  const missing = Object.keys(expected).filter((file) => !(file in found));
  return { dir, manifest, edited: listed(edited), missing: listed(missing) };
}

/** The SHA-256 of each of a pack's files, by path. */
export function hashesIn(dir: string): Record<string, string> {
  const files = readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !NOT_EDITS.includes(entry.name))
    .map((entry) => relative(dir, join(entry.parentPath, entry.name)).replaceAll('\\', '/'));
  return Object.fromEntries(
    files.sort().map((file) => [file, hash('sha256', readFileSync(join(dir, file)))]),
  );
}

/** The paths of the files that make up a copy in this folder. */
export function filesOf({ files }: Manifest, dir: string): string[] {
  return [MANIFEST_FILE, ...Object.keys(files)].map((file) => join(dir, file));
}

function listed(files: string[]): string {
  return firstFew(files, 3).join(', ');
}
