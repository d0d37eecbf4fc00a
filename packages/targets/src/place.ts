import { tmpdir } from 'node:os';
import { isAbsolute } from 'node:path';
import { homeDir } from '@hooks/core';
import { readServices } from '@hooks/shell/config';
import { portable } from '@hooks/shell/node';

import type { Scope } from './scope.ts';
import type { Target } from './target.ts';
import { isLocalHost, tierOf, type TargetOptions, type Tier } from './tier.ts';

/** A target as a tool names it, seen from outside the wrappers that the tool runs in. */
export async function placeTarget(
  named: Target,
  scope: Scope,
  options: TargetOptions,
): Promise<{ target: Target; tier: Tier }> {
  const { host } = named;
  const { layers } = scope;
  const away = layers.findLast((layer) => layer.remote);
  const isUnrouted = !host || isLocalHost(host) || !host.includes('.');
  // Injected variables replace what a config falls back to, but not an address in the command.
  const isTyped = Boolean(host) && /^-|the command/.test(named.from ?? '');
  const isThere = away && isUnrouted && !(away.injects && isTyped);
  const names = [...(named.names ?? []), ...layers.flatMap((layer) => layer.names ?? [])];
  const target: Target = {
    ...(isThere && away.injects ? { environment: named.environment } : named),
    remote: named.remote ?? (isThere ? away.remote : undefined),
    names: [...names, isThere ? undefined : away?.remote].filter((name) => name !== undefined),
  };
  const tier = tierOf(target, options);
  if (tier === 'local' && isTemporaryFile(target, scope)) return { target, tier: 'test' };
  if (tier !== 'remote' || !host || host.includes('.')) return { target, tier };
  const services = layers.some((layer) => layer.container)
    ? [host]
    : (await readServices(scope)).map(({ name }) => name);
  return { target, tier: tierOf(target, options, services) };
}

/** A SQLite file in the temp folder is scratch, unless the project or the home lies there too. */
function isTemporaryFile({ host, database = '' }: Target, scope: Scope): boolean {
  if (host || !isAbsolute(database)) return false;
  // A file of the project has a relative name.
  const path = scope.nameOf(database);
  const isIn = (folder: string): boolean => path.startsWith(`${portable(folder)}/`);
  return ['/tmp', tmpdir()].some(isIn) && !isIn(homeDir());
}
