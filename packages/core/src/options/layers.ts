import type * as z from 'zod/mini';
import type { Pack } from '../pack.ts';
import { factsOf, keysOf } from './option.ts';
import type { Layer } from './read.ts';
import { defaultOptions, schemaOf } from './schema.ts';

export interface LoadedOptions<Options> {
  /** Where there are problems, what is valid in the files, over the defaults. */
  readonly options: Options;
  /** Each names its file and key. */
  readonly problems: readonly string[];
  /** Personal options in the committed file, named in the same way. The rest still counts. */
  readonly ignored: readonly string[];
}

type Values = Layer['values'];

/** Checks each file's options for this pack on their own, and lays them over one another. */
export async function mergeLayers<Options>(
  pack: Pack<Options>,
  layers: readonly Layer[],
): Promise<LoadedOptions<Options>> {
  const merged: Values = {};
  const problems: string[] = [];
  const ignored: string[] = [];
  const schema = layers.length > 0 ? await schemaOf(pack) : undefined;
  const keys = keysOf(schema);
  for (const { path, scope, values, fault } of layers) {
    const said = values['enabled'];
    if (said !== undefined && typeof said !== 'boolean')
      problems.push(`${path}: ${pack.name}.enabled: expected boolean`);
    if (!('enabled' in keys)) delete values['enabled'];
    if (pack.onError === 'ask') delete values['allowCommands'];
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
    const valid = problem === undefined ? values : validPartOf(values, schema);
    for (const [key, value] of Object.entries(valid)) {
      const below = merged[key];
      const adds = factsOf(keys[key])?.additive === true && Array.isArray(below);
      merged[key] = adds ? below.concat(value) : value;
    }
  }
  const isUsable = problems.length === 0 || schema?.safeParse(merged).success === true;
  const options = (isUsable ? schema?.parse(merged) : undefined) ?? (await defaultOptions(pack));
  return { options, problems, ignored };
}

async function problemWith(
  values: Values,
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

/** The keys that are valid and, of a list that adds up, the items that are. */
function validPartOf(values: Values, schema: z.ZodMiniType | undefined): Values {
  const entries = Object.entries(keysOf(schema)).flatMap(([key, keySchema]) => {
    const fits = (value: unknown): boolean => (keySchema as z.ZodMiniType).safeParse(value).success;
    const given = values[key];
    if (given === undefined) return [];
    if (fits(given)) return [[key, given] as const];
    const items = factsOf(keySchema)?.additive ? [given].flat().filter((item) => fits([item])) : [];
    return items.length > 0 ? [[key, items] as const] : [];
  });
  return Object.fromEntries(entries);
}
