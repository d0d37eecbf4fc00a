// A cache file is the source, then the compiled code twice. V8 checks only the source's length and
// would crash on damaged code; comparing bytes rules out both, faster than node:crypto can load.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Script } from 'node:vm';
import { codeCacheDir, hashOf } from '../storage/paths.ts';
import { DAY_MS, pruneOld, writePrivate } from '../storage/state.ts';

export function readCompiled(file: string, source: Buffer): Buffer | undefined {
  try {
    const stored = readFileSync(cacheFileOf(file));
    const middle = source.length + (stored.length - source.length) / 2;
    const code = stored.subarray(source.length, middle);
    const intact =
      source.equals(stored.subarray(0, source.length)) && code.equals(stored.subarray(middle));
    return intact && code.length > 0 ? code : undefined;
  } catch {
    return undefined;
  }
}

export function storeCompiled(file: string, source: Buffer, script: Script): void {
  try {
    const code = script.createCachedData();
    writePrivate(cacheFileOf(file), Buffer.concat([source, code, code]));
    pruneOld(codeCacheDir(), 30 * DAY_MS);
  } catch {
    // With a full or read-only disk the hook only starts more slowly.
  }
}

function cacheFileOf(file: string): string {
  return join(codeCacheDir(), `${hashOf(file)}-${process.version}-${process.arch}`);
}
