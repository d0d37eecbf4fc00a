// File contents, each stored once under its git blob id.
import { readFileSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, writePrivate } from '@hooks/core';

export function blobIdOf(bytes: Uint8Array): string {
  return process
    .getBuiltinModule('node:crypto')
    .createHash('sha1')
    .update(`blob ${bytes.length}\0`)
    .update(bytes)
    .digest('hex');
}

export function objectFile(store: string, blob: string): string {
  return join(store, 'objects', blob);
}

export function storeObject(store: string, bytes: Uint8Array): string {
  const blob = blobIdOf(bytes);
  if (!renewObject(store, blob)) writePrivate(objectFile(store, blob), bytes);
  return blob;
}

/** Restarts the time for which it is kept. False if the store lacks it. */
export function renewObject(store: string, blob: string): boolean {
  const now = new Date();
  return attempt(() => (utimesSync(objectFile(store, blob), now, now), true)) ?? false;
}

export function readObject(store: string, blob: string): Buffer | undefined {
  return attempt(() => readFileSync(objectFile(store, blob)));
}
