import { call, evaluate, functionOf, itemsOf } from './expression.ts';
import type { Frame } from './frame.ts';
import { runImport } from './imports.ts';
import { isEnvironment, memberOf } from './library.ts';
import { indexOf, isGroup, isSymbol, split, statementsOf, type Token } from './tokens.ts';
import {
  choicesOf,
  isFound,
  isReference,
  textOf,
  truthOf,
  unknownValue,
  type Table,
  type Value,
} from './value.ts';

type Returned = { value: Value } | undefined;

/** More possibilities than this for one name mean a loop of guesses, not a config. */
const MAX_CHOICES = 16;

/** Follows assignments, imports, conditions and calls. Anything else is passed over. */
export function runBlock(tokens: readonly Token[], frame: Frame): Returned {
  const maybe: Value[] = [];
  for (const statement of statementsOf(tokens)) {
    const returned = runStatement(statement, frame, maybe);
    if (returned) return maybe.length > 0 ? { value: [...maybe, returned.value] } : returned;
  }
  return maybe.length > 0 ? { value: maybe } : undefined;
}

/** `maybe` collects what is returned by branches that may not run. */
function runStatement(tokens: readonly Token[], frame: Frame, maybe: Value[]): Returned {
  const [first, ...rest] = tokens;
  const block = rest.find((token) => isGroup(token, '{'));
  const name = rest[0]?.text ?? '';
  switch (first?.kind === 'name' ? first.text : undefined) {
    case 'import':
    case 'from':
      runImport(tokens, frame);
      return undefined;
    case 'export':
      runExport(rest, frame);
      return undefined;
    case 'const':
    case 'let':
    case 'var':
    case 'async':
      return runStatement(rest, frame, maybe);
    case 'return':
      return { value: evaluate(rest, frame) };
    case 'if':
    case 'elif':
      return runCondition(rest, frame, maybe);
    case 'try':
    case 'with':
      return runBlock(block?.items ?? [], frame);
    case 'function':
    case 'def':
      return void frame.names.set(name, functionOf(rest, rest.slice(-1), frame));
    case 'class':
      return void frame.names.set(name, classOf(rest, frame));
  }
  const equals = indexOf(tokens, '=');
  if (equals > 0) {
    assign(tokens.slice(0, equals), evaluate(tokens.slice(equals + 1), frame), frame);
  } else if (block && frame.reading.language === 'hcl') {
    defineBlock(tokens, frame);
  } else if (first && frame.reading.language === 'elixir' && !isSymbol(rest[0], '.')) {
    // Elixir leaves the brackets out: `config :shop, Shop.Repo, hostname: "db"`.
    call(
      { path: first.text },
      ...itemsOf(isGroup(rest[0], '(') ? (rest[0]?.items ?? []) : rest, frame),
      frame,
    );
  } else {
    evaluate(tokens, frame);
  }
  return undefined;
}

function runCondition(tokens: readonly Token[], frame: Frame, maybe: Value[]): Returned {
  const other = indexOf(tokens, 'else', 'elif');
  const own = other < 0 ? tokens : tokens.slice(0, other);
  const end = isGroup(own.at(-1), '{') ? own.length - 1 : 1;
  const truth = truthOf(evaluate(own.slice(0, end), frame));
  const rest = other < 0 ? [] : tokens.slice(isSymbol(tokens[other], 'else') ? other + 1 : other);
  const run = (branch: readonly Token[], inner: Frame): Returned =>
    runBlock(isGroup(branch[0], '{') ? (branch[0]?.items ?? []) : branch, inner);
  if (truth !== undefined) return run(truth ? own.slice(end) : rest, frame);
  for (const branch of [own.slice(end), rest]) {
    const returned = run(branch, { ...frame, uncertain: true });
    if (returned) maybe.push(returned.value);
  }
  return undefined;
}

function runExport(tokens: readonly Token[], frame: Frame): void {
  const [first, second] = tokens;
  if (isSymbol(first, 'default', '=')) {
    frame.exports.set('default', evaluate(tokens.slice(1), frame));
  } else if (isGroup(first, '{')) {
    for (const item of split(first?.items ?? [], ',')) {
      frame.exports.set(item.at(-1)?.text ?? '', frame.names.get(item[0]?.text ?? ''));
    }
  } else if (second) {
    runStatement(tokens, frame, []);
    frame.exports.set(second.text, frame.names.get(second.text));
  }
}

function assign(left: readonly Token[], value: Value, frame: Frame): void {
  const typed = indexOf(left, ':');
  const place = typed > 0 ? left.slice(0, typed) : left;
  const last = place.at(-1);
  if (last === undefined) return;
  if (isGroup(last, '{')) return destructure(last.items ?? [], value, frame);
  const key = last.items ? textOf(evaluate(last.items, frame)) : last.text;
  if (key === undefined) return;
  frame.reading.onAssign?.(key, value);

  const owner =
    place.length === 1 ? frame.names : evaluate(place.slice(0, last.items ? -1 : -2), frame);
  if (isEnvironment(owner) && isFound(value)) frame.reading.scope.loaded.set(key, value);
  for (const table of choicesOf(owner)) {
    if (!(table instanceof Map)) continue;
    const choices = (): Value => choicesOf([value, table.get(key)]).slice(0, MAX_CHOICES);
    table.set(key, frame.uncertain && table.get(key) !== undefined ? choices() : value);
  }
}

/** `const { HOST, NAME: name = 'shop' } = process.env` */
function destructure(pattern: readonly Token[], owner: Value, frame: Frame): void {
  for (const item of split(pattern, ',')) {
    const equals = indexOf(item, '=');
    const fallback = equals > 0 ? evaluate(item.slice(equals + 1), frame) : undefined;
    const name = item.at(equals > 0 ? equals - 1 : -1)?.text ?? '';
    frame.names.set(name, memberOf(owner, item[0]?.text ?? '', frame) ?? fallback);
  }
}

/** A class stands for the table of its attributes, inherited ones included. */
function classOf(tokens: readonly Token[], frame: Frame): Value {
  const [bases] = itemsOf(tokens.find((token) => isGroup(token, '('))?.items ?? [], frame);
  // Pydantic fills such a class from variables, so its own values are only defaults.
  if (bases.some((base) => isReference(base) && base.path.endsWith('BaseSettings')))
    return unknownValue;
  const inherited = bases.flatMap((base) => (base instanceof Map ? [...base] : []));
  return new Map([...inherited, ...namesSetBy(tokens.at(-1), frame)]);
}

/** HCL's `env "prod" { … }` becomes `envs.prod`, and `variable` and `locals` what they define. */
function defineBlock([type, ...rest]: readonly Token[], frame: Frame): void {
  const body = namesSetBy(rest.at(-1), frame);
  const label = rest.length > 1 ? (rest[0]?.text ?? '') : '';
  const kind =
    type?.text === 'variable' ? 'var' : type?.text === 'locals' ? 'local' : `${type?.text}s`;
  const existing = frame.names.get(kind);
  const table: Table = existing instanceof Map ? existing : new Map();
  frame.names.set(kind, table);
  if (kind === 'local') body.forEach((value, key) => table.set(key, value));
  else if (kind === 'var') table.set(label, table.get(label) ?? body.get('default'));
  else table.set(label, body);
}

function namesSetBy(block: Token | undefined, frame: Frame): Table {
  const names = new Map(frame.names);
  runBlock(block?.items ?? [], { ...frame, names });
  return new Map([...names].filter(([name, value]) => frame.names.get(name) !== value));
}
