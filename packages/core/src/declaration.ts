import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod/mini';
import { checkPackName, type Manifest } from './manifest.ts';
import { factsOf } from './options/option.ts';
import { defaultOptions, schemaOf } from './options/schema.ts';
import type { Pack } from './pack.ts';
import { outlined } from './schemas/outlined.ts';
import { hooksOf } from './snippet.ts';
import * as triggers from './triggers.ts';

/** A pack as plain data, for the build. */
export interface Declaration extends Omit<Manifest, 'format' | 'package' | 'version' | 'files'> {
  readonly triggers: Readonly<Record<string, ReturnType<typeof outlined>>>;
  /** Of a schema that loads on demand, if JSON can hold them. */
  readonly defaults: unknown;
  readonly scripts: Readonly<Record<string, string>>;
}

export async function declarationOf<Options>(pack: Pack<Options>): Promise<Declaration> {
  checkPackName(pack.name);
  const commands = Object.entries(pack.commands ?? {});
  const defaults = await defaultOptions(pack);
  const used = Object.entries(triggers).filter(([name]) => name in (pack.hooks ?? {}));
  return {
    name: pack.name,
    summary: pack.summary,
    guard: pack.onError === 'ask',
    hooks: hooksOf(pack, triggers, defaults),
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
    triggers: Object.fromEntries(used.map(([name, trigger]) => [name, outlined(trigger)])),
    defaults: typeof pack.options === 'function' && isJson(defaults) ? defaults : undefined,
    scripts: pack.scripts ?? {},
  };
}

function isJson(value: unknown): boolean {
  return isDeepStrictEqual(JSON.parse(JSON.stringify(value)), value);
}
