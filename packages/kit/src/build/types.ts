import type { Declaration } from '@hooks/core/declaration';

/** The part of JSON Schema that zod writes for options. */
interface Schema {
  readonly type?: string | readonly string[];
  readonly description?: string;
  readonly default?: unknown;
  readonly const?: unknown;
  readonly enum?: readonly unknown[];
  readonly anyOf?: readonly Schema[];
  readonly oneOf?: readonly Schema[];
  readonly items?: Schema;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly required?: readonly string[];
  readonly additionalProperties?: Schema | boolean;
}

/** A declaration file that needs no other package, since a pack depends on none. */
export function typesOf({ name, options }: Declaration): string {
  return `// @ts-ignore: @hooks/core is optional
import type { Pack } from '@hooks/core';

export type Options = ${typeOf(options)};

interface Schema {
  parse(value: unknown): Options;
}

interface Outline {
  readonly name: ${JSON.stringify(name)};
  readonly summary: string;
  readonly onError?: 'ask' | 'warn';
  readonly options?: Schema | (() => Promise<{ options: Schema }>);
  readonly hooks?: Readonly<Record<string, unknown>>;
  readonly commands?: Readonly<Record<string, { readonly summary: string }>>;
}

/** A \`Pack\` where @hooks/core is installed, and its outline where not. */
declare const pack: 'absent' extends keyof Pack<Options> ? Outline : Pack<Options>;
export default pack;
`;
}

function typeOf(schema: Schema): string {
  const union = (members: readonly string[]): string => `(${members.join(' | ')})`;
  const values = 'const' in schema ? [schema.const] : schema.enum;
  const choices = schema.anyOf ?? schema.oneOf;
  if (values) return union(values.map((value) => JSON.stringify(value)));
  if (choices) return union(choices.map(typeOf));
  if (typeof schema.type === 'object')
    return union(schema.type.map((type) => typeOf({ ...schema, type })));
  if (schema.type === 'array') return `${typeOf(schema.items ?? {})}[]`;
  if (schema.type === 'object') return objectTypeOf(schema);
  return schema.type === 'integer' ? 'number' : (schema.type ?? 'unknown');
}

function objectTypeOf({
  properties = {},
  required = [],
  additionalProperties: rest,
}: Schema): string {
  if (typeof rest === 'object') return `Record<string, ${typeOf(rest)}>`;
  const lines = Object.entries(properties).map(([key, schema]) => {
    const comment = schema.description
      ? `  /** ${schema.description.replaceAll('*/', '*\\/')} */\n`
      : '';
    const mark = required.includes(key) || 'default' in schema ? '' : '?';
    return `${comment}  ${JSON.stringify(key)}${mark}: ${typeOf(schema)};\n`;
  });
  return `{\n${lines.join('')}}`;
}
