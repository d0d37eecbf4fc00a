import type { Options } from '../options.ts';
import type { Layer } from '../wrappers/layer.ts';
import type { Scope } from './scope.ts';
import type { Target } from './target.ts';
import { isLocalHost, tierOf, type Tier } from './tier.ts';

/** A target as a tool names it, seen from outside the wrappers that the tool runs in. */
export async function placeTarget(
  named: Target,
  layers: readonly Layer[],
  scope: Scope,
  options: Options,
): Promise<{ target: Target; tier: Tier }> {
  const { host } = named;
  const away = layers.findLast((layer) => layer.remote);
  // With injected variables the command still runs here, and its `localhost` is this machine.
  const isThere =
    away &&
    (away.injects ? !host && !named.database : !host || isLocalHost(host) || !host.includes('.'));
  const names = [...(named.names ?? []), ...layers.flatMap((layer) => layer.names ?? [])];
  const target: Target = {
    ...named,
    remote: named.remote ?? (isThere ? away.remote : undefined),
    names: [...names, isThere ? undefined : away?.remote].filter((name) => name !== undefined),
  };
  const tier = tierOf(target, options);
  if (tier !== 'remote' || !host || host.includes('.')) return { target, tier };
  const services = layers.some((layer) => layer.container)
    ? [host]
    : await (await import('../wrappers/compose-file.ts')).serviceNames(scope);
  return { target, tier: tierOf(target, options, services) };
}
