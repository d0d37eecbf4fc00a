import { UNKNOWN } from '@hooks/shell';
import { VALUE_LIMIT, type Found } from '@hooks/shell/config';

export { VALUE_LIMIT, type Found };

export type Table = Map<string, Value>;

/** A name that the config does not define itself, such as `os.environ.get`. */
export interface Reference {
  readonly path: string;
}

export type Callable = (args: readonly Value[], named: Table) => Value;

/** An array is a list, or the values that a condition which cannot be decided leaves possible. */
export type Value = Found | Table | Reference | Callable | Value[] | boolean | undefined;

export const unknownValue: Found = { text: UNKNOWN, from: '' };

export function isFound(value: Value): value is Found {
  return typeof value === 'object' && 'text' in value;
}

export function isReference(value: Value): value is Reference {
  return typeof value === 'object' && 'path' in value;
}

/** The value's text, if all of it is known. */
export function textOf(value: Value): string | undefined {
  return isFound(value) && !value.text.includes(UNKNOWN) ? value.text : undefined;
}

export function choicesOf(value: Value): Value[] {
  return Array.isArray(value) ? value.flatMap(choicesOf) : [value];
}

/** Follows keys through tables, and through each of several choices. */
export function at(value: Value, ...keys: string[]): Value {
  const [key, ...rest] = keys;
  if (key === undefined || value === undefined) return value;
  if (Array.isArray(value)) {
    const found = value.map((each) => at(each, ...keys)).filter((each) => each !== undefined);
    return found.length > 1 ? found : found[0];
  }
  return value instanceof Map ? at(value.get(key), ...rest) : unknownValue;
}

/** Joins pieces of text. The result comes from wherever its most telling piece does. */
export function concat(pieces: readonly Value[], separator = ''): Found {
  const found = pieces.map((piece) => (isFound(piece) ? piece : unknownValue));
  const variables = found.filter(({ from }) => /^[A-Z]\w+ /.test(from));
  const telling = variables.find(({ from }) => /^\w*(?:URL|URI|HOST)/.test(from)) ?? variables[0];
  const from = (telling ?? found.find((piece) => piece.from))?.from ?? '';
  const text = found.map((piece) => piece.text).join(separator);
  return { text: text.length > VALUE_LIMIT ? UNKNOWN : text, from };
}

/** Undefined where it cannot be decided. */
export function truthOf(value: Value): boolean | undefined {
  if (value === undefined || typeof value === 'boolean') return value ?? false;
  if (isFound(value)) return value.text === UNKNOWN ? undefined : value.text !== '';
  return isReference(value) || Array.isArray(value) ? undefined : true;
}
