import { messageOf, type Pack } from '@hooks/core';
import { matches, type Member, type Payload } from '@hooks/core/runtime';
import * as z from 'zod/mini';
import { loadFrom } from '../archive.ts';
import type { Installed } from './installed.ts';

const loaded = new Map<string, Pack>();

/** The packs that handle a payload. Of those that only need a service for it, one is enough. */
export function loadFor(packs: readonly Installed[], payload: Payload): Member[] {
  const event = String(payload['hook_event_name']);
  const wanted = packs.filter((pack) => pack.fault ?? pack.events.includes(event));
  const handles = ({ fault, occasions }: Installed): boolean =>
    fault !== undefined ||
    occasions.some((each) => each.event === event && matches(each.matcher, payload));
  const members = wanted.filter(handles).map(load);
  const isLoaded = (service: string): boolean =>
    members.some(({ pack }) => pack.needs?.some(({ name }) => name === service));
  for (const pack of wanted) {
    if (!handles(pack) && !pack.services.every(isLoaded)) members.push(load(pack));
  }
  return members;
}

/** A pack that cannot be loaded fails in its place, so that a guard asks and no commit goes ahead. */
export function load(installed: Installed): Member {
  const { installDir, packDir = installDir, fault } = installed;
  try {
    if (fault !== undefined) throw new Error(fault);
    const pack = loaded.get(packDir) ?? packIn(packDir);
    loaded.set(packDir, pack);
    return { pack, packDir, installDir };
  } catch (error) {
    return { pack: failing(installed, error), packDir, installDir };
  }
}

export function packIn(packDir: string): Pack {
  return (loadFrom(packDir, 'pack.cjs') as { pack: Pack }).pack;
}

function failing({ name, onError = 'warn', stage, events }: Installed, error: unknown): Pack {
  const run = (): never => {
    throw new Error(messageOf(error));
  };
  const hooks = {
    ...(onError === 'ask' && { preToolUse: run }),
    ...(events.includes('Stop') && { stop: { run, ...(stage && { stage }) } }),
    sessionStart: run,
  };
  // Its options cannot be checked, and are not what is wrong.
  return { name, summary: '', onError, hooks, options: z.looseObject({}) };
}
