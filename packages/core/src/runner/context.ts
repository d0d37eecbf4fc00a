import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Context } from '../pack.ts';
import { extrasDir } from '../storage/paths.ts';

export type Surroundings = Pick<Context, 'packDir'> & Partial<Omit<Context, 'projectDir'>>;

/** What is not given is as for a pack that runs alone in this process. */
export function contextFor(pack: string, projectDir: string, given: Surroundings): Context {
  const { installDir = given.packDir, ...rest } = given;
  return {
    projectDir,
    installDir,
    env: process.env,
    agent: 'claude',
    signal: given.signal ?? new AbortController().signal,
    dryRun: given.dryRun ?? Boolean((given.env ?? process.env)['HOOK_PACKS_DRY_RUN']),
    running: new Set([pack]),
    earlier: [],
    once: memo(),
    note: () => {},
    defer: (work) => void work(),
    judge: async () => undefined,
    // In its own package, as a plugin runs, a pack has its extras beside it.
    extra: (packageName) =>
      [join(installDir, '..', `${pack}-extras`), extrasDir(pack)]
        .map((dir) => join(dir, 'node_modules', packageName))
        .find((dir) => existsSync(dir)),
    ...rest,
  };
}

export function memo(): Context['once'] {
  const values = new Map<unknown, unknown>();
  return <Value>(key: unknown, compute: () => Value): Value => {
    if (!values.has(key)) values.set(key, compute());
    return values.get(key) as Value;
  };
}
