import type { Context } from '@hooks/core';
import * as targets from '@hooks/targets';
import type { Options } from './options.ts';

export async function describe(options: Options, context: Context): Promise<string[]> {
  const lines = [
    'Denies changes to production and wiping a remote database; asks before changing a remote one or wiping a local one.',
    'Asks before a migration that is on the default branch is changed.',
  ];
  const scope = await targets.scopeOfProgram(['psql'], context.projectDir, context);
  for (const found of targets.conventional(scope).filter(targets.isNamed)) {
    const { target, tier } = await targets.placeTarget(found, scope, options);
    lines.push(`Found ${targets.describeTarget(target)}, which counts as ${tier}.`);
  }
  return lines;
}
