// The vocabulary of the input schemas. Clients of every age send payloads, so a field that is
// missing or of another type reads as its empty value, or as undefined where it is optional.
import * as z from 'zod/mini';

/** The known values, for editors to offer, and any that a later client adds. */
export type Open<Known extends string> = Known | (string & {});

type Field<Value> = z.ZodMiniType<Value>;
type Maybe<Value> = z.ZodMiniCatch<z.ZodMiniOptional<Field<Value>>>;

export const anything = /* @__PURE__ */ z.unknown();

/**
 * An object that keeps unknown fields. They stay out of its type, so that a misspelt field fails
 * to compile. The shape is built on first use, so a hook pays only for what it parses.
 */
/* @__NO_SIDE_EFFECTS__ */
export function object<Shape extends z.core.$ZodShape>(build: () => Shape): z.ZodMiniObject<Shape> {
  let shape: Shape | undefined;
  return new z.ZodMiniObject({
    type: 'object',
    catchall: anything,
    get shape(): Shape {
      return (shape ??= build());
    },
  }) as z.ZodMiniObject<Shape>;
}

/* @__NO_SIDE_EFFECTS__ */
export function maybe<Value>(schema: Field<Value>): Maybe<Value> {
  return z.catch(z.optional(schema), undefined);
}

/** For the few fields without which a payload means nothing, such as a command or a path. */
export const requiredText = /* @__PURE__ */ z.string();

export const text = /* @__PURE__ */ z.catch(requiredText, '');
export const flag = /* @__PURE__ */ z.catch(/* @__PURE__ */ z.boolean(), false);
export const count = /* @__PURE__ */ z.catch(/* @__PURE__ */ z.number(), 0);
export const textOrNull = /* @__PURE__ */ z.catch(/* @__PURE__ */ z.nullable(requiredText), null);
export const maybeAnything = /* @__PURE__ */ z.optional(anything);
export const maybeText = /* @__PURE__ */ maybe(requiredText);
export const maybeFlag = /* @__PURE__ */ maybe(/* @__PURE__ */ z.boolean());
export const maybeCount = /* @__PURE__ */ maybe(/* @__PURE__ */ z.number());
export const maybeTexts = /* @__PURE__ */ maybe(/* @__PURE__ */ z.array(requiredText));
export const dictionary: Field<Record<string, unknown>> = /* @__PURE__ */ object(() => ({}));
export const maybeDictionary = /* @__PURE__ */ maybe(dictionary);

export function oneOf<Known extends string>(): Field<Open<Known>> {
  return text;
}

export function maybeOneOf<Known extends string>(): Maybe<Open<Known>> {
  return maybeText;
}

export function listOf<Item>(item: Field<Item>): Field<Item[]> {
  return z.catch(z.array(item), () => []);
}
