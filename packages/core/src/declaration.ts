import * as z from 'zod/mini';
import { checkPackName, type Manifest } from './manifest.ts';
import { factsOf } from './options/option.ts';
import { defaultOptions, schemaOf } from './options/schema.ts';
import type { Pack } from './pack.ts';
import { hooksOf } from './snippet.ts';

/** A pack as plain data, for the build. */
export interface Declaration extends Omit<Manifest, 'format' | 'package' | 'version' | 'files'> {
  readonly scripts: Readonly<Record<string, string>>;
}

export async function declarationOf<Options>(pack: Pack<Options>): Promise<Declaration> {
  checkPackName(pack.name);
  const commands = Object.entries(pack.commands ?? {});
  const defaults = await defaultOptions(pack);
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
    extras: pack.extras ?? [],
    scripts: pack.scripts ?? {},
  };
}
