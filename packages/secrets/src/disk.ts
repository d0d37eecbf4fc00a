import { readdirSync, readFileSync, statSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { HARMLESS_TYPE, isAlwaysSecret, isExampleFile, isSecretUnlessCommitted } from './files.ts';
import { generatedKind } from './generated-folders.ts';
import type { Setting } from './settings.ts';
import { secretsInFile } from './values.ts';

const MAX_FILE_BYTES = 2 ** 20;
/** A file's times are coarse, so one that changed this lately may change again unnoticed. */
const SETTLING_MS = 20;
const OTHERS_FILES = /^(?:\.(?:git|hg|yarn|claude)|vendor)$/;

/** People do put files in a temp folder by hand. */
const isSkipped = (name: string): boolean =>
  OTHERS_FILES.test(name) || (generatedKind(name) !== undefined && !/^\.?te?mp$/.test(name));

export interface Listing {
  readonly folders: readonly string[];
  readonly secretFiles: readonly string[];
  readonly examples: readonly string[];
}

/** Remembers what was worked out from a path for as long as its `stat` stays the same. */
export function cachedByStat<Value>(
  empty: Value,
  compute: (path: string, stats: Stats) => Value,
): (path: string) => Value {
  const cache = new Map<string, { stats: Stats; value: Value }>();
  return (path) => {
    try {
      const stats = statSync(path, { throwIfNoEntry: false });
      if (!stats) return empty;
      const cached = cache.get(path);
      if (cached && isSame(cached.stats, stats)) return cached.value;
      const value = compute(path, stats);
      if (Date.now() - stats.ctimeMs > SETTLING_MS) cache.set(path, { stats, value });
      return value;
    } catch {
      // What we may not read, the agent's commands may not print.
      return empty;
    }
  };
}

function isSame(a: Stats, b: Stats): boolean {
  return a.ctimeMs === b.ctimeMs && a.mtimeMs === b.mtimeMs && a.ino === b.ino && a.size === b.size;
}

export const listingOf = cachedByStat<Listing>(
  { folders: [], secretFiles: [], examples: [] },
  (folder) => {
    const entries = readdirSync(folder, { withFileTypes: true });
    const pathOf = ({ name }: { name: string }): string => join(folder, name);
    const files = entries.filter((entry) => !entry.isDirectory());
    return {
      folders: entries.filter((each) => each.isDirectory() && !isSkipped(each.name)).map(pathOf),
      secretFiles: files
        .filter(({ name }) => !HARMLESS_TYPE.test(name))
        .map(pathOf)
        .filter(
          (path) =>
            isAlwaysSecret(path) ||
            isSecretUnlessCommitted(path) ||
            /\.(?:npmrc|tfvars)$/.test(path),
        ),
      examples: files.filter(({ name }) => isExampleFile(name)).map(pathOf),
    };
  },
);

export const secretsAt = cachedByStat<readonly Setting[]>([], (path, stats) =>
  // Reading a pipe, as some password managers make of .env, could wait for ever.
  stats.isFile() && stats.size <= MAX_FILE_BYTES
    ? secretsInFile(new TextDecoder().decode(readFileSync(path)), path)
    : [],
);
