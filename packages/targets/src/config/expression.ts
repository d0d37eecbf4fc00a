import { UNKNOWN } from '@hooks/shell';
import type { Frame } from './frame.ts';
import { callLibrary, isEnvironment, memberOf } from './library.ts';
import { indexOf, isGroup, isSymbol, split, type Token } from './tokens.ts';
import {
  choicesOf,
  concat,
  isFound,
  isReference,
  textOf,
  truthOf,
  unknownValue,
  VALUE_LIMIT,
} from './value.ts';
import type { Callable, Table, Value } from './value.ts';

type Operation = (left: Value, right: () => Value, frame: Frame) => Value;

/** Loosest first. */
const OPERATORS: readonly (readonly [string[], Operation])[] = [
  [['as', 'satisfies', '|>'], (left) => left],
  [['||', '??', '?:', 'or'], (left, right) => choose(truthOf(left), () => left, right)],
  [['&&', 'and'], (left, right) => choose(truthOf(left), right, () => left)],
  [['==', '==='], (left, right) => equal(left, right()) ?? unknownValue],
  [['!=', '!=='], (left, right) => negate(equal(left, right()) ?? unknownValue)],
  [['in'], (left, right, frame) => contains(right(), left, frame)],
  [['+', '<>'], (left, right) => concat([left, right()])],
  [['/'], (left, right) => concat([left, right()], '/')],
];

const CONSTANTS = new Map<string, Value>([
  ...['true', 'True'].map((name) => [name, true] as const),
  ...['false', 'False'].map((name) => [name, false] as const),
  ...['null', 'NULL', 'undefined', 'None', 'nil'].map((name) => [name, undefined] as const),
]);

/** Works out an expression as far as it is made of literals, variables and known functions. */
export function evaluate(tokens: readonly Token[], frame: Frame): Value {
  if (--frame.reading.steps < 0) throw new RangeError('too much code');
  const part = (start: number, end?: number) => (): Value =>
    evaluate(tokens.slice(start, end), frame);

  const arrow = frame.reading.language === 'javascript' ? indexOf(tokens, '=>') : -1;
  if (arrow >= 0) return functionOf(tokens.slice(0, arrow), tokens.slice(arrow + 1), frame);
  if (isSymbol(tokens[0], 'function', 'async')) return functionOf(tokens, tokens.slice(-1), frame);

  const [question, colon] = [indexOf(tokens, '?'), indexOf(tokens, ':')];
  if (question > 0 && colon > question) {
    return choose(truthOf(part(0, question)()), part(question + 1, colon), part(colon + 1));
  }
  const [when, otherwise] = [indexOf(tokens, 'if'), indexOf(tokens, 'else')];
  if (when > 0 && otherwise > when) {
    return choose(truthOf(part(when + 1, otherwise)()), part(0, when), part(otherwise + 1));
  }
  for (const [symbols, operation] of tokens.length > 2 ? OPERATORS : []) {
    const index = indexOf(tokens, ...symbols);
    if (index > 0) return operation(part(0, index)(), part(index + 1), frame);
  }
  if (isSymbol(tokens[0], '!', 'not')) return negate(part(1)());
  return isSymbol(tokens[0], 'new', 'await') ? part(1)() : chainOf(tokens, frame);
}

/** A function whose parameters are the first bracketed list in `head`. */
export function functionOf(head: readonly Token[], body: readonly Token[], frame: Frame): Callable {
  const list = head.find((token) => isGroup(token, '('))?.items ?? head;
  let isRunning = false;
  return (args) => {
    if (isRunning) return unknownValue;
    const inner = { ...frame, names: new Map(frame.names) };
    split(list, ',').forEach((parameter, index) => {
      const equals = indexOf(parameter, '=');
      const fallback = equals > 0 ? evaluate(parameter.slice(equals + 1), frame) : undefined;
      inner.names.set(parameter[0]?.text ?? '', args[index] ?? fallback);
    });
    isRunning = true;
    const result = isGroup(body[0], '{')
      ? frame.reading.runBlock(body[0]?.items ?? [], inner)?.value
      : evaluate(body, inner);
    isRunning = false;
    return result;
  };
}

/** The items of a list, an object or a call: those with a key, and those without. */
export function itemsOf(
  tokens: readonly Token[],
  frame: Frame,
  shorthand = false,
): [Value[], Table] {
  const [list, table]: [Value[], Table] = [[], new Map()];
  for (const item of split(tokens, ',')) {
    const [first, second] = item;
    const isPair =
      isSymbol(second, ':', '=') || (frame.reading.language === 'php' && isSymbol(second, '=>'));
    if (first && isPair) {
      const key = first.items ? textOf(evaluate(first.items, frame)) : first.text;
      table.set(key ?? UNKNOWN, evaluate(item.slice(2), frame));
    } else if (isSymbol(first, '...', '**')) {
      for (const spread of choicesOf(evaluate(item.slice(1), frame))) {
        if (spread instanceof Map) spread.forEach((value, key) => table.set(key, value));
        else if (spread) table.set(UNKNOWN, unknownValue);
      }
    } else if (first && shorthand) {
      table.set(first.text, evaluate(item, frame));
    } else {
      list.push(evaluate(item, frame));
    }
  }
  return [list, table];
}

/** A first value, then members, subscripts and calls. */
function chainOf([first, ...rest]: readonly Token[], frame: Frame): Value {
  let value = first && primaryOf(first, frame);
  for (let index = 0; index < rest.length; index++) {
    const [token, next, after] = rest.slice(index, index + 3);
    if (isSymbol(token, '.', '?.', '->', '::') && next?.kind === 'name') {
      const isMethod = value instanceof Map && isGroup(after, '(') && !value.has(next.text);
      value = isMethod ? methodOf(value as Table, next.text) : memberOf(value, next.text, frame);
      index++;
    } else if (isGroup(token, '[')) {
      const key = textOf(evaluate(token?.items ?? [], frame));
      const all = value instanceof Map ? [...value.values()] : unknownValue;
      value = key === undefined ? all : memberOf(value, key, frame);
    } else if (isGroup(token, '(')) {
      const [args, named] = itemsOf(token?.items ?? [], frame);
      // Ruby gives a default as a block: `ENV.fetch("HOST") { "localhost" }`.
      if (isGroup(next, '{')) args.push(evaluate(rest[++index]?.items ?? [], frame));
      value = call(value, args, named, frame);
    } else if (isSymbol(token, '<') && isSymbol(after, '>')) {
      // A type argument.
      index += 2;
    } else if (!isSymbol(token, '!', '?.')) {
      return unknownValue;
    }
  }
  return value;
}

export function call(callee: Value, args: readonly Value[], named: Table, frame: Frame): Value {
  if (typeof callee === 'function') return callee(args, named);
  // A method of a text, such as `replace` or `trim`, is taken to leave it the same address.
  if (isFound(callee) && callee.text !== UNKNOWN) return callee;
  if (callee instanceof Map) return callee;
  return callLibrary(isReference(callee) ? callee.path : '', args, named, frame);
}

function methodOf(table: Table, name: string): Callable {
  return ([first, fallback], named) => {
    if (name === 'get') return table.get(textOf(first) ?? '') ?? fallback;
    if (name === 'parse' || name === 'safeParse') return first;
    if (name !== 'update') return table;
    (first instanceof Map ? first : named).forEach((value, key) => table.set(key, value));
    return undefined;
  };
}

function primaryOf({ kind, text, items = [] }: Token, frame: Frame): Value {
  if (kind === 'string') return { text, from: frame.from };
  if (kind === 'template') return concat(items.flatMap((item) => primaryOf(item, frame) ?? []));
  if (kind === 'name') {
    if (frame.names.has(text)) return frame.names.get(text);
    return CONSTANTS.has(text) ? CONSTANTS.get(text) : { path: text };
  }
  if (kind !== 'group') return unknownValue;
  const [list, table] = itemsOf(items, frame, text === '{');
  if (text === '(' && list.length === 1) return list[0];
  return table.size > 0 || text === '{' ? table : choicesOf(list).slice(0, VALUE_LIMIT);
}

function choose(condition: boolean | undefined, yes: () => Value, no: () => Value): Value {
  if (condition === undefined) return [yes(), no()];
  return condition ? yes() : no();
}

function negate(value: Value): Value {
  const truth = truthOf(value);
  return truth === undefined ? unknownValue : !truth;
}

function equal(left: Value, right: Value): boolean | undefined {
  const [a, b] = [left, right].map((side) =>
    typeof side === 'object' ? (textOf(side) ?? UNKNOWN) : side,
  );
  return a === UNKNOWN || b === UNKNOWN ? undefined : a === b;
}

function contains(whole: Value, item: Value, frame: Frame): Value {
  const text = textOf(item);
  if (text === undefined) return unknownValue;
  if (isEnvironment(whole)) return frame.reading.scope.variable(text) !== undefined;
  // Settings look for `test` among the arguments, and no test run is judged here.
  if (isReference(whole) && whole.path.startsWith('sys.')) return false;
  return Array.isArray(whole) ? whole.some((each) => textOf(each) === text) : unknownValue;
}
