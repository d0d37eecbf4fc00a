import type * as z from 'zod/mini';
import type { Pack } from '../pack.ts';
import type { Layer, LoadedOptions } from './load.ts';
import { factsOf, keysOf } from './option.ts';
import { defaultOptions, schemaOf } from './schema.ts';

/** Checks each file's options for this pack on their own, and lays them over one another. */
export async function mergeLayers<Options>(
  pack: Pack<Options>,
  layers: readonly Layer[],
): Promise<LoadedOptions<Options>> {
  const merged: Layer['values'] = {};
  const problems: string[] = [];
  const ignored: string[] = [];
  const schema = await schemaOf(pack);
  const keys = keysOf(schema);
  for (const { path, scope, values, fault } of layers) {
    for (const key of Object.keys(values)) {
      if (scope !== 'project' || !factsOf(keys[key])?.personal) continue;
      // Only the key goes: a teammate's commit must not cost anyone their own options.
      delete values[key];
      ignored.push(
        `${path}: ${pack.name}.${key} is ignored in the committed file; move it to hook-packs.local.json or your own hook-packs.json`,
      );
    }
    const problem = fault ?? (await problemWith(values, schema, pack.name));
    if (problem !== undefined) problems.push(`${path}: ${problem}`);
    for (const [key, value] of Object.entries(values)) {
      const below = merged[key];
      const adds = factsOf(keys[key])?.additive === true && Array.isArray(below);
      merged[key] = adds ? below.concat(value) : value;
    }
  }
  const options = problems.length === 0 ? schema?.parse(merged) : undefined;
  return { options: options ?? (await defaultOptions(pack)), problems, ignored };
}

async function problemWith(
  values: Layer['values'],
  schema: z.ZodMiniType | undefined,
  pack: string,
): Promise<string | undefined> {
  if (!schema) {
    const [key] = Object.keys(values);
    return key === undefined ? undefined : `${pack}.${key}: this pack has no options`;
  }
  if (schema.safeParse(values).success) return undefined;
  return (await import('../issues.ts')).describeIssues(schema, values, pack);
}
