// Setting up zod is a third of what a hook adds to Node's start. So a bundle carries an outline of
// each payload's schema, and loads the schema itself only for a payload that does not fit.
import { isRecord } from './json.ts';

/** The part of JSON Schema that the payloads' schemas come to. */
export interface Outline {
  readonly type?: string | readonly string[];
  readonly const?: unknown;
  readonly default?: unknown;
  readonly properties?: Readonly<Record<string, Outline>>;
  readonly required?: readonly string[];
  readonly items?: Outline;
  readonly oneOf?: readonly Outline[];
}

/** What the schema would make of a JSON value, or undefined where only the schema can tell. */
export function fitted(value: unknown, outline: Outline): unknown {
  const choices =
    typeof outline.type === 'object'
      ? outline.type.map((type) => ({ ...outline, type }))
      : outline.oneOf;
  if (choices) return choices.map((choice) => fitted(value, choice)).find(isDefined);
  if ('const' in outline) return value === outline.const ? value : undefined;
  switch (outline.type) {
    case undefined:
      return value;
    case 'object':
      return isRecord(value) ? fittedFields(value, outline) : undefined;
    case 'array':
      return Array.isArray(value) ? fittedItems(value, outline.items ?? {}) : undefined;
    case 'null':
      return value === null ? value : undefined;
    case 'number':
      return Number.isFinite(value) ? value : undefined;
    default:
      return typeof value === outline.type ? value : undefined;
  }
}

function fittedFields(given: Record<string, unknown>, { properties, required }: Outline): unknown {
  const fields = { ...given };
  for (const key in properties) {
    const outline = properties[key] ?? {};
    if (given[key] === undefined && !required?.includes(key)) continue;
    fields[key] = given[key] === undefined ? outline.default : fitted(given[key], outline);
    if (fields[key] === undefined) return undefined;
  }
  return fields;
}

function fittedItems(given: readonly unknown[], outline: Outline): unknown {
  const items = given.map((item) => fitted(item, outline));
  return items.every(isDefined) ? items : undefined;
}

function isDefined(value: unknown): boolean {
  return value !== undefined;
}
