import * as z from 'zod/mini';

export interface OptionRules {
  /** The lists of all option files add up, where normally the highest file wins. */
  readonly additive?: boolean;
  /** Ignored in the project's committed file, which anyone who can push may have written. */
  readonly personal?: boolean;
}

type OptionFacts = OptionRules & { readonly description: string };

// A registered symbol, as a pack may be run by another copy of this library than its own.
const FACTS = Symbol.for('@hooks/option');

/** One key of a pack's options. A default of `undefined` leaves the key optional. */
export function option<Schema extends z.ZodMiniType>(
  schema: Schema,
  defaultValue: z.core.util.NoUndefined<z.output<Schema>>,
  description: string,
  rules?: OptionRules,
): z.ZodMiniDefault<Schema>;
export function option<Schema extends z.ZodMiniType>(
  schema: Schema,
  defaultValue: undefined,
  description: string,
  rules?: OptionRules,
): z.ZodMiniOptional<Schema>;
export function option(
  schema: z.ZodMiniType,
  defaultValue: unknown,
  description: string,
  rules?: OptionRules,
): z.ZodMiniType {
  const key = defaultValue === undefined ? z.optional(schema) : z._default(schema, defaultValue);
  return Object.assign(key, { [FACTS]: { description, ...rules } });
}

export function factsOf(key: object | undefined): OptionFacts | undefined {
  return (key as { [FACTS]?: OptionFacts } | undefined)?.[FACTS];
}

/** The keys of a pack's options, with their schemas. */
export function keysOf(options: z.ZodMiniType | undefined): Readonly<Record<string, object>> {
  return (options as z.ZodMiniObject | undefined)?.shape ?? {};
}
