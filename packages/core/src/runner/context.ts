import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Context } from '../pack.ts';
import { extrasDir } from '../storage/paths.ts';

type Own = Pick<Context, 'packDir' | 'installDir' | 'extra'>;
type Folders = Pick<Own, 'packDir'> & Partial<Pick<Own, 'installDir'>>;

/** For a pack that runs alone in this process. */
export function contextFor(
  pack: string,
  projectDir: string,
  given: Folders & Partial<Context>,
): Context {
  return {
    ...eventContext(projectDir, { running: new Set([pack]), ...given }),
    ...packContext(pack, given),
  };
}

/** What all the packs of an event share. */
export function eventContext(
  projectDir: string,
  given: Pick<Context, 'running'> & Partial<Context>,
): Omit<Context, keyof Own> {
  const facts = new Map<unknown, unknown>();
  return {
    env: process.env,
    agent: 'claude',
    signal: given.signal ?? new AbortController().signal,
    dryRun: given.dryRun ?? Boolean(process.env['HOOK_PACKS_DRY_RUN']),
    earlier: [],
    once<Value>(key: unknown, compute: () => Value) {
      if (!facts.has(key)) facts.set(key, compute());
      return facts.get(key) as Value;
    },
    note: () => {},
    defer: (work) => void work(),
    judge: async () => undefined,
    ...given,
    projectDir,
  };
}

export function packContext(pack: string, { packDir, installDir = packDir }: Folders): Own {
  // In its own package, as a plugin runs, a pack has its extras beside it.
  const extra = (packageName: string): string | undefined =>
    [join(installDir, '..', `${pack}-extras`), extrasDir(pack)]
      .map((dir) => join(dir, 'node_modules', packageName))
      .find((dir) => existsSync(dir));
  return { packDir, installDir, extra };
}
