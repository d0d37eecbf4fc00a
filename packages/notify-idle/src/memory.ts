// What one hook call leaves for a later one. An alert matters more than any of it, so a state
// folder that cannot be written costs only the memory.
import { existsSync, readdirSync, statSync, unlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  attempt,
  DAY_MS,
  hashOf,
  makePrivateDir,
  pruneOld,
  readState,
  stateDir,
  writeState,
} from '@hooks/core';
import type { Wait } from './alert.ts';

const VERSION = 1;
const REPEAT_MS = 5000;

/** Each has its own file, so that hooks running side by side lose no update. */
interface Notes {
  /** When the running turn began. */
  start: number;
  /** The permission or answer that was last asked for. */
  request: Wait;
  /** How the last turn ended. */
  ending: { readonly message: string; readonly alerted: boolean; readonly paused?: boolean };
}

const folder = (name: string): string => stateDir('notify-idle', name);
const noteFile = (session: string, name: string): string =>
  join(folder('sessions'), `${hashOf(session)}.${name}.json`);

export function recall<Name extends keyof Notes>(
  session: string,
  name: Name,
): Notes[Name] | undefined {
  return readState(noteFile(session, name), VERSION);
}

export function remember<Name extends keyof Notes>(
  session: string,
  name: Name,
  note: Notes[Name],
): void {
  attempt(() => writeState(noteFile(session, name), VERSION, note));
}

export function forget(session: string, ...names: (keyof Notes)[]): void {
  for (const name of names) attempt(() => unlinkSync(noteFile(session, name)));
}

export function prune(): void {
  attempt(() => pruneOld(folder('sessions'), 7 * DAY_MS));
  attempt(() => pruneOld(folder('failures'), 7 * DAY_MS));
}

/** Whether the same event came within five seconds. Of several at once, exactly one is the first. */
export function isRepeat(...event: string[]): boolean {
  const dir = folder('recent');
  const now = Date.now();
  const slot = Math.floor(now / REPEAT_MS);
  const mark = (at: number): string => join(dir, `${hashOf(event.join('\0'))}.${at}`);
  try {
    makePrivateDir(dir);
    pruneOld(dir, 60_000);
    const before = statSync(mark(slot - 1), { throwIfNoEntry: false });
    if (before && now - before.mtimeMs < REPEAT_MS) return true;
    writeFileSync(mark(slot), '', { flag: 'wx', mode: 0o600 });
    return false;
  } catch {
    return existsSync(mark(slot));
  }
}

/** Keeps a channel's latest failure until the user can be told. */
export function rememberFailure(channel: string, message: string): void {
  writeState(join(folder('failures'), `${hashOf(channel)}.json`), VERSION, message);
}

export function takeFailures(): string[] {
  const dir = folder('failures');
  const names = (existsSync(dir) && attempt(() => readdirSync(dir))) || [];
  const take = (file: string): string | undefined => {
    const message = readState<string>(file, VERSION);
    unlinkSync(file);
    return message;
  };
  const files = names.filter((name) => name.endsWith('.json')).map((name) => join(dir, name));
  return files.flatMap((file) => attempt(() => take(file)) ?? []).sort();
}
