import * as z from 'zod/mini';
import { checkPackName, type Manifest } from './manifest.ts';
import { factsOf } from './options/option.ts';
import { defaultOptions, schemaOf } from './options/schema.ts';
import type { Pack, TriggerName } from './pack.ts';
import { withServices } from './runner/steps.ts';
import { hooksOf, occasionsOf } from './snippet.ts';

/** A pack as plain data, for the build. */
export interface Declaration extends Omit<
  Manifest,
  'format' | 'package' | 'version' | 'files' | 'code' | 'libraries' | 'host'
> {
  readonly scripts: Readonly<Record<string, string>>;
}

export async function declarationOf<Options>(pack: Pack<Options>): Promise<Declaration> {
  checkPackName(pack.name);
  const commands = Object.entries(pack.commands ?? {});
  const defaults = await defaultOptions(pack);
  const occasions = occasionsOf(pack);
  return {
    name: pack.name,
    summary: pack.summary,
    guard: pack.onError === 'ask',
    hooks: hooksOf(pack, defaults),
    commands: Object.fromEntries(
      commands.map(([name, { summary, usage }]) => [name, { summary, usage }]),
    ),
    options: z.toJSONSchema((await schemaOf(pack)) ?? z.strictObject({}), {
      io: 'input',
      target: 'draft-7',
      override({ zodSchema, jsonSchema }) {
        const description = factsOf(zodSchema)?.description;
        if (description !== undefined) jsonSchema.description = description;
      },
    }),
    events: [...new Set(occasions.map(({ event }) => event))],
    triggers: Object.keys(pack.hooks ?? {}) as TriggerName[],
    stage: occasions.find(({ stage }) => stage)?.stage,
    services: withServices([{ pack, packDir: '' }])
      .map((it) => it.pack.name)
      .filter((name) => name !== pack.name),
    occasions: occasionsOf({ ...pack, needs: [] }).map(({ event, matcher }) => ({
      event,
      matcher,
    })),
    extras: pack.extras ?? [],
    scripts: pack.scripts ?? {},
  };
}
