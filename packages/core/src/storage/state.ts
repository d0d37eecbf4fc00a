import {
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { isRecord } from '../json.ts';
import { hashOf, stateDir } from './paths.ts';

export const DAY_MS = 86_400_000;

export function makePrivateDir(dir: string): void {
  mkdirSync(dir, { recursive: true, mode: 0o700 });
}

/** What `writeState` stored, or undefined if the file is missing, damaged or of another version. */
export function readState<Data>(file: string, version: number): Data | undefined {
  try {
    const stored: unknown = JSON.parse(readFileSync(file, 'utf8'));
    return isRecord(stored) && stored['version'] === version ? (stored['data'] as Data) : undefined;
  } catch {
    return undefined;
  }
}

/** Stores JSON with its format version, as `writePrivate` does. */
export function writeState(file: string, version: number, data: unknown): void {
  writePrivate(file, JSON.stringify({ version, data }));
}

/** Writes a file that only this user can read. A reader sees the old file or the new, never a part. */
export function writePrivate(file: string, content: string | Uint8Array): void {
  makePrivateDir(dirname(file));
  const draft = `${file}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, content, { mode: 0o600 });
    renameSync(draft, file);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

/** Deletes the entries of a state folder that have not changed for `maxAgeMs`. */
export function pruneOld(dir: string, maxAgeMs: number): void {
  if (!lstatSync(dir, { throwIfNoEntry: false })) return;
  for (const name of readdirSync(dir)) {
    const changedAt = lstatSync(join(dir, name), { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (Date.now() - changedAt > maxAgeMs)
      rmSync(join(dir, name), { recursive: true, force: true });
  }
}

/** True once for these keys, such as a session's id and a message: for what is said only once. */
export function firstTime(...keys: string[]): boolean {
  const dir = stateDir('said');
  try {
    makePrivateDir(dir);
    writeFileSync(join(dir, hashOf(keys.join('\0'))), '', { flag: 'wx', mode: 0o600 });
    pruneOld(dir, 30 * DAY_MS);
    return true;
  } catch (error) {
    // Where nothing can be remembered, saying it again beats never saying it.
    const { code, syscall } = error as NodeJS.ErrnoException;
    return !(code === 'EEXIST' && syscall === 'open');
  }
}
