import { VALUE_LIMIT, type Found as FoundText } from '../config/files.ts';
import type { Traits } from '../types.ts';
import { UNKNOWN } from '../word.ts';

export interface Found extends FoundText {
  readonly traits?: Traits | undefined;
}

export type Table = Map<string, Value>;

/** A name that the code does not define itself, such as `os.environ.get`. */
export interface Reference {
  readonly path: string;
}

export type Callable = (args: readonly Value[], named: Table) => Value;

/** An array is a list, or the `Choices` that a condition which cannot be decided leaves. */
export type Value = Found | Table | Reference | Callable | Value[] | boolean | undefined;

export class Choices extends Array<Value> {
  static override readonly [Symbol.species] = Array;
}

/** More possibilities than this mean a loop of guesses. */
const MAX_CHOICES = 16;

export const unknownValue: Found = { text: UNKNOWN, from: '' };

export function isFound(value: Value): value is Found {
  return typeof value === 'object' && 'text' in value;
}

export function isReference(value: Value): value is Reference {
  return typeof value === 'object' && 'path' in value;
}

export function listOf(value: Value): Value[] | undefined {
  return Array.isArray(value) && !(value instanceof Choices) ? value : undefined;
}

/** The value's text, if all of it is known. */
export function textOf(value: Value): string | undefined {
  return isFound(value) && !value.text.includes(UNKNOWN) ? value.text : undefined;
}

export function choicesOf(value: Value): Value[] {
  return Array.isArray(value) ? value.flatMap(choicesOf) : [value];
}

export function anyOf(values: readonly Value[]): Value {
  const all = [...new Set(values.flatMap((value) => (value instanceof Choices ? value : [value])))];
  if (all.length > MAX_CHOICES) all.splice(MAX_CHOICES - 1, Infinity, unknownValue);
  return all.length > 1 ? Choices.from(all) : all[0];
}

/** Follows keys through tables, and through each of several choices. */
export function at(value: Value, ...keys: string[]): Value {
  const [key, ...rest] = keys;
  if (key === undefined || value === undefined) return value;
  if (Array.isArray(value)) {
    const found = value.map((each) => at(each, ...keys)).filter((each) => each !== undefined);
    return found.length > 1 ? Choices.from(found) : found[0];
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
  const traits = found.findLast((piece) => piece.traits)?.traits;
  return { text: text.length > VALUE_LIMIT ? UNKNOWN : text, from, ...(traits && { traits }) };
}

/** Joins text, or the parts of a path, once for each choice of the first piece that has several. */
export function joined(pieces: readonly Value[], separator: '' | '/' = ''): Value {
  const join = (all: readonly Value[]): Found => {
    const root = separator ? all.findLastIndex((each) => textOf(each)?.startsWith('/')) : 0;
    return concat(all.slice(Math.max(root, 0)), separator);
  };
  const varied = pieces.findIndex((piece) => piece instanceof Choices);
  if (varied < 0) return join(pieces);
  return anyOf(choicesOf(pieces[varied]).map((choice) => join(pieces.with(varied, choice))));
}

/** Undefined where it cannot be decided. */
export function truthOf(value: Value): boolean | undefined {
  if (value === undefined || typeof value === 'boolean') return value ?? false;
  if (isFound(value)) return value.text === UNKNOWN ? undefined : value.text !== '';
  return isReference(value) || Array.isArray(value) ? undefined : true;
}
