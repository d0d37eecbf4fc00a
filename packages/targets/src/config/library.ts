import { posix } from 'node:path';
import { UNKNOWN } from '@hooks/shell';
import {
  at,
  choicesOf,
  concat,
  isFound,
  isReference,
  textOf,
  unknownValue,
  type Callable,
  type Frame,
  type Library,
  type Table,
  type Value,
} from '@hooks/shell/code';
import type { Scope } from '../scope.ts';

/** What a tool adds to the reading of its config. */
export interface Hooks {
  /** Functions by their last name, such as `set_main_option`. */
  readonly calls?: Readonly<Record<string, Callable>>;
  /** Sees each assignment, by the last name or key on its left. */
  readonly onAssign?: (key: string, value: Value) => void;
  readonly globals?: Readonly<Record<string, Value>>;
}

type Known = (args: readonly Value[], named: Table, scope: Scope, frame: Frame) => Value;

/** The objects whose members are the process's variables. */
const ENVIRONMENT =
  /^(?:(?:node:)?process\.env|(?:Bun|import\.meta)\.env|os\.environ|ENV|\$_ENV|\$_SERVER)$/;

/** The library functions that decide a connection, by the end of their dotted name. */
const FUNCTIONS: readonly (readonly [RegExp, Known])[] = [
  [/^require$/, ([name], _, __, frame) => frame.reading.library.module(textOf(name) ?? '', frame)],
  [/^hcl\.block$/, defineBlock],
  [/dotenv-flow\.config$|\.(?:loadEnvConfig|loadEnv)$/, loadCascade],
  [/dotenvx?(?:\.default)?\.config$|(?:^|\.)(?:load_dotenv|read_env|loadEnvFile)$/, loadFile],
  [/(?:^|\.)(?:Env|ConfigService)$/, () => ({ path: 'env' })],
  [/\.(?:createEnv|cleanEnv)$/, () => unknownValue],
  [/^dj_database_url\.config$/, databaseUrl],
  [/^env\.(?:db|db_url|dj_db_url)$/, databaseUrl],
  [/^env\.bool$/, flagVariable],
  [
    /^decouple\.config$/,
    (args, named, scope, frame) => (
      loadFile([], new Map(), scope, frame),
      variable(args, named, scope)
    ),
  ],
  [/^dj_database_url\.parse$/, ([url]) => new Map([['url', url]])],
  [
    /(?:^|\.)(?:env(?:\.str|\.get)?|getenv|environ\.get|get_env|fetch_env!|ENV\.fetch|getOrThrow)$/,
    variable,
  ],
  [/(?:^|[.:])path\.(?:join|resolve)$/, (args) => concat(args, '/')],
  [/(?:^|[.:])path\.dirname$/, ([path]) => parentOf(path)],
  [/^process\.cwd$|^os\.getcwd$/, (_, __, scope) => ({ text: scope.dir ?? UNKNOWN, from: '' })],
  [/^(?:database|base|storage)_path$/, ([path]) => path],
  [
    /(?:^|\.)(?:String|str|Path|abspath|realpath|fileURLToPath|parse|freeze|resolve)$/,
    ([first]) => first,
  ],
  [/^(?:dict|array)$|URL\.create$/, (_, named) => named],
  [
    /^Object\.assign$/,
    (args) => new Map(args.flatMap((each) => (each instanceof Map ? [...each] : []))),
  ],
];

/** `importModule` gives what a module of the project exports, or undefined for any other module. */
export function configLibrary(
  scope: Scope,
  { calls = {}, onAssign }: Hooks,
  importModule: (specifier: string, importer: string) => Table | undefined,
): Library {
  const call: Library['call'] = (path, args, named, frame) => {
    const name = path.slice(path.lastIndexOf('.') + 1);
    if (Object.hasOwn(calls, name)) return calls[name]?.(args, named);
    const known = FUNCTIONS.find(([pattern]) => pattern.test(path))?.[1];
    if (known) return known(args, named, scope, frame);
    // `defineConfig({…})`, `new DataSource({…})` and `registerAs('db', () => ({…}))` stand for what they wrap.
    const isWrapped = (arg: Value): boolean =>
      arg instanceof Map || Array.isArray(arg) || typeof arg === 'function';
    return args.find(isWrapped) ?? unknownValue;
  };
  return {
    call,
    member: (owner, key) => memberOf(owner, key, scope),
    module(specifier, frame) {
      if (/^(?:dotenv|@dotenvx\/dotenvx)\/config$/.test(specifier))
        loadFile([scope.variable('DOTENV_CONFIG_PATH')], new Map(), scope, frame);
      if (specifier === 'dotenv-flow/config') loadCascade([], new Map(), scope);
      return importModule(specifier, frame.file) ?? { path: specifier };
    },
    method(owner, name, args, named, frame) {
      // A method of a text, such as `replace` or `trim`, is taken to leave it the same address.
      if (isFound(owner) && owner.text !== UNKNOWN) return owner;
      if (!(owner instanceof Map)) return call('', args, named, frame);
      const [first] = args;
      if (name === 'update')
        (first instanceof Map ? first : named).forEach((value, key) => owner.set(key, value));
      return name === 'parse' || name === 'safeParse' ? first : owner;
    },
    has(owner, key) {
      if (isEnvironment(owner)) return scope.variable(key) !== undefined;
      // Settings look for `test` among the arguments, and no test run is judged here.
      return isReference(owner) && owner.path.startsWith('sys.') ? false : unknownValue;
    },
    onAssign(owner, key, value) {
      onAssign?.(key, value);
      if (isEnvironment(owner) && isFound(value)) scope.loaded.set(key, value);
    },
  };
}

/** HCL's `env "prod" { … }` becomes `envs.prod`, and `variable` and `locals` what they define. */
function defineBlock(
  [type, name, body]: readonly Value[],
  _named: Table,
  _scope: Scope,
  { names }: Frame,
): undefined {
  const [block, label = ''] = [textOf(type), textOf(name)];
  const kind = block === 'variable' ? 'var' : block === 'locals' ? 'local' : `${block}s`;
  const existing = names.get(kind);
  const table: Table = existing instanceof Map ? existing : new Map();
  names.set(kind, table);
  if (kind === 'local' && body instanceof Map) body.forEach((value, key) => table.set(key, value));
  else table.set(label, kind === 'var' ? (table.get(label) ?? at(body, 'default')) : body);
}

function memberOf(owner: Value, key: string, scope: Scope): Value {
  if (
    isReference(owner) &&
    ENVIRONMENT.test(owner.path) &&
    !/^(?:get|fetch|setdefault)$/.test(key)
  ) {
    return scope.variable(key);
  }
  if (isFound(owner) && owner.text !== UNKNOWN) return key === 'parent' ? parentOf(owner) : owner;
  const member = isReference(owner) ? { path: `${owner.path}.${key}` } : at(owner, key);
  // `env.DATABASE_URL` on a validated copy of the variables, whose code cannot be followed.
  const isCopy =
    isReference(owner) || isFound(owner) || (owner instanceof Map && owner.has(UNKNOWN));
  if (!isCopy || !/^[A-Z]+(?:_[A-Z\d]+)+$/.test(key)) return member;
  scope.load(['.env']);
  return scope.variable(key) ?? unknownValue;
}

function isEnvironment(value: Value): boolean {
  return isReference(value) && ENVIRONMENT.test(value.path);
}

function variable([name, fallback]: readonly Value[], named: Table, scope: Scope): Value {
  const key = textOf(name);
  if (key === undefined) return unknownValue;
  return scope.variable(key) ?? fallback ?? named.get('default');
}

function flagVariable(args: readonly Value[], named: Table, scope: Scope): Value {
  const value = variable(args, named, scope);
  return isFound(value) ? /^(?:true|on|yes|1)$/i.test(value.text) : value;
}

function databaseUrl([name, ...rest]: readonly Value[], named: Table, scope: Scope): Value {
  const key = name ?? named.get('env') ?? { text: 'DATABASE_URL', from: '' };
  const url = variable([key, ...rest], named, scope);
  return new Map(url === undefined ? [] : [['url', url]]);
}

function loadFile(
  [first]: readonly Value[],
  named: Table,
  scope: Scope,
  { reading: { language }, file }: Frame,
): undefined {
  const settings = first instanceof Map ? first : named;
  const given =
    first instanceof Map
      ? first.get('path')
      : (first ?? named.get('dotenv_path') ?? named.get('env_file'));
  // Python's loaders start beside the file that calls them, and go upwards.
  const beside = ['..', '../..', '../../..'].map((up) => `${file}/${up}/.env`);
  const usual = (language === 'python' ? scope.find(...beside) : undefined) ?? '.env';
  const override = settings.get('override') === true || settings.get('overwrite') === true;
  const paths = choicesOf(given).map((path) => textOf(path) ?? lastName(path) ?? usual);
  scope.load(override ? paths.reverse() : paths, { override });
}

/** `.env.local` from a path whose folder is not known. */
function lastName(path: Value): string | undefined {
  return isFound(path) ? /\.env[\w.-]*$/.exec(path.text)?.[0] : undefined;
}

function loadCascade(_args: readonly Value[], _named: Table, scope: Scope): undefined {
  const mode = textOf(scope.variable('NODE_ENV')) ?? 'development';
  scope.load(cascadeFor(mode));
}

/** The files that Next.js, Vite and the dotenv gem load, the winner first. */
export function cascadeFor(mode: string): string[] {
  return [`.env.${mode}.local`, ...(mode === 'test' ? [] : ['.env.local']), `.env.${mode}`, '.env'];
}

function parentOf(path: Value): Value {
  return isFound(path) ? { ...path, text: posix.dirname(path.text) } : unknownValue;
}
