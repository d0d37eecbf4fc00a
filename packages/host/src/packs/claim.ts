import { linkSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hashOf, makePrivateDir, pruneOld } from '@hooks/core';
import { WARM_EVENTS, type Payload } from '@hooks/core/runtime';
import type { Conversation } from './conversation.ts';
import type { KnownPack } from './source.ts';

const KEPT_MS = 600_000;

/**
 * The packs that this handler is to run. Each source has a handler, and the client starts them all
 * at once. The first runs every pack that it knows, so that they run in order; the others, any of
 * their own that it did not know.
 */
export function claimPacks(
  { dir, own, sources, packs }: Conversation,
  payload: Payload,
  inBackground: boolean,
  /** Tells a source's handlers apart, where it may have several. */
  handler?: string,
): readonly KnownPack[] {
  if (sources.length === 1 && handler === undefined) return packs;
  const claims = join(dir, 'claims');
  const event = join(
    claims,
    process
      .getBuiltinModule('node:crypto')
      .hash('sha1', `${inBackground}${JSON.stringify(payload)}`),
  );
  try {
    makePrivateDir(claims);
    if (!WARM_EVENTS.test(String(payload['hook_event_name']))) pruneOld(claims, KEPT_MS);
    // Two events can have one payload, so each source counts the times that it has seen it.
    const mine = (count: number): string => `${event}-${count}-${hashOf(`${own.dir}${handler}`)}`;
    const names = packs.map(({ name }) => name).join(' ');
    let count = 0;
    while (!isNew(() => writeFileSync(mine(count), names, { flag: 'wx' }))) count++;
    if (isNew(() => linkSync(mine(count), `${event}-${count}`))) return packs;
    const taken = readFileSync(`${event}-${count}`, 'utf8').split(' ');
    return own.packs.filter(({ name }) => !taken.includes(name));
  } catch {
    // Twice is better than not at all.
    return packs;
  }
}

function isNew(create: () => void): boolean {
  try {
    create();
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
}
