// A cache file is the source, then the compiled code twice. V8 checks only the source's length and
// would crash on damaged code; comparing bytes rules out both, faster than node:crypto can load.
import { readFileSync } from 'node:fs';
import type { Script } from 'node:vm';
import { codeCacheDir, hashOf } from '../storage/paths.ts';
import { DAY_MS, pruneOld, writePrivate } from '../storage/state.ts';

/** The cache of one folder of chunks. */
export function cacheFor(chunksDir: string): string {
  return `${codeCacheDir()}/${hashOf(chunksDir)}-${process.version}-${process.arch}`;
}

export function readCompiled(file: string, source: Buffer): Buffer | undefined {
  try {
    const stored = readFileSync(file);
    const middle = source.length + (stored.length - source.length) / 2;
    const code = stored.subarray(source.length, middle);
    const intact =
      source.equals(stored.subarray(0, source.length)) && code.equals(stored.subarray(middle));
    return intact && code.length > 0 ? code : undefined;
  } catch {
    return undefined;
  }
}

export function storeCompiled(
  scripts: ReadonlyMap<string, readonly [source: Buffer, Script]>,
): void {
  try {
    for (const [file, [source, script]] of scripts) {
      const code = script.createCachedData();
      writePrivate(file, Buffer.concat([source, code, code]));
    }
    pruneOld(codeCacheDir(), 30 * DAY_MS);
  } catch {
    // With a full or read-only disk the hook only starts more slowly.
  }
}
