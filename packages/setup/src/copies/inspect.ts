import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { MANIFEST_FILE, type Manifest } from '@hooks/core/runtime';
import { isArchive } from '@hooks/host/install';
import { HOST_FILES, manifestIn } from './source.ts';

/** What is in the folder of an installed pack. */
export interface Copy {
  readonly dir: string;
  readonly manifest: Manifest | undefined;
  /** Files that someone has changed or added. Without a manifest, all of them. */
  readonly edited: readonly string[];
  readonly missing: readonly string[];
}

const NOT_EDITS = new Set([
  MANIFEST_FILE,
  '.gitignore',
  '.gitattributes',
  '.DS_Store',
  'Thumbs.db',
]);

export function inspectCopy(dir: string): Copy {
  const manifest = manifestIn(dir);
  const expected = manifest?.files ?? {};
  const found = existsSync(dir) ? hashesIn(dir) : {};
  // A copy that was made by hand also holds what packs share.
  const isShared = (file: string): boolean =>
    !(file in expected) && manifest?.format === 2 && (isArchive(file) || HOST_FILES.includes(file));
  // end-of-file-fixer adds a line break to most files of format 1.
  const wasTidied = (file: string): boolean =>
    digestOf(readFileSync(join(dir, file), 'utf8').replace(/\n$/, '')) === expected[file];
  return {
    dir,
    manifest,
    edited: Object.keys(found).filter(
      (file) => found[file] !== expected[file] && !isShared(file) && !wasTidied(file),
    ),
    missing: Object.keys(expected).filter((file) => !(file in found)),
  };
}

/** The SHA-256 of each of a pack's files, by path. */
export function hashesIn(dir: string): Record<string, string> {
  const files = readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !NOT_EDITS.has(entry.name))
    .map((entry) => relative(dir, join(entry.parentPath, entry.name)).replaceAll('\\', '/'));
  return Object.fromEntries(
    files.sort().map((file) => [file, digestOf(readFileSync(join(dir, file)))]),
  );
}

function digestOf(content: string | Buffer): string {
  return createHash('sha256').update(content).digest('hex');
}

export function isCopyOf(copy: Copy, manifest: Manifest): boolean {
  const intact = copy.edited.length === 0 && copy.missing.length === 0;
  return intact && JSON.stringify(copy.manifest) === JSON.stringify(manifest);
}
