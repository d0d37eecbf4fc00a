import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Context } from '../pack.ts';
import { extrasDir } from '../storage/paths.ts';

export type Surroundings = Pick<Context, 'packDir'> & Partial<Pick<Context, 'dryRun' | 'note'>>;

export function contextFor(pack: string, projectDir: string, given: Surroundings): Context {
  return {
    projectDir,
    packDir: given.packDir,
    dryRun: given.dryRun ?? Boolean(process.env['HOOK_PACKS_DRY_RUN']),
    note: given.note ?? (() => {}),
    // In its own package, as a plugin runs, a pack has its extras beside it.
    extra: (packageName) =>
      [join(given.packDir, '..', `${pack}-extras`), extrasDir(pack)]
        .map((dir) => join(dir, 'node_modules', packageName))
        .find((dir) => existsSync(dir)),
  };
}
