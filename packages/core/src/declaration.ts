import * as z from 'zod/mini';
import { checkPackName, type Manifest } from './manifest.ts';
import { defaultOptions } from './options/load.ts';
import { factsOf } from './options/option.ts';
import type { Pack } from './pack.ts';
import { hooksOf } from './snippet.ts';
import * as triggers from './triggers.ts';

/** A pack as plain data, for the build. */
export interface Declaration extends Omit<Manifest, 'format' | 'package' | 'version' | 'files'> {
  readonly triggers: readonly string[];
  readonly scripts: Readonly<Record<string, string>>;
}

export function declarationOf<Options>(pack: Pack<Options>): Declaration {
  checkPackName(pack.name);
  const commands = Object.entries(pack.commands ?? {});
  return {
    name: pack.name,
    summary: pack.summary,
    guard: pack.onError === 'ask',
    hooks: hooksOf(pack, triggers, defaultOptions(pack)),
    commands: Object.fromEntries(
      commands.map(([name, { summary, usage }]) => [name, { summary, usage }]),
    ),
    options: z.toJSONSchema(pack.options ?? z.strictObject({}), {
      io: 'input',
      target: 'draft-7',
      override({ zodSchema, jsonSchema }) {
        const description = factsOf(zodSchema)?.description;
        if (description !== undefined) jsonSchema.description = description;
      },
    }),
    extras: pack.extras ?? [],
    triggers: Object.keys(pack.hooks ?? {}),
    scripts: pack.scripts ?? {},
  };
}
