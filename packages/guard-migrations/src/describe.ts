import type { Context } from '@hooks/core';
import { readCommand } from '@hooks/shell/node';
import { conventional, describeTarget, isNamed, placeTarget, scopeOf } from '@hooks/targets';
import type { Options } from './options.ts';

export async function describeProject(
  options: Options,
  { projectDir, env }: Context,
): Promise<string[]> {
  const lines = [
    'Denies changes to production and wiping a remote database; asks before changing a remote one or wiping a local one.',
    'Asks before a migration that is on the default branch is changed.',
  ];
  const [shell] = await readCommand('psql', projectDir, env);
  if (shell === undefined) return lines;
  const scope = await scopeOf(shell, [], projectDir);
  for (const found of conventional(scope).filter(isNamed)) {
    const { target, tier } = await placeTarget(found, scope, options);
    lines.push(`Found ${describeTarget(target)}, which counts as ${tier}.`);
  }
  return lines;
}
