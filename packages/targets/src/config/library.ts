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
} from '@hooks/shell/code';
import type { Callable, Frame, Library, Table, Value } from '@hooks/shell/code';
import type { Scope } from '../scope.ts';

/** What a tool adds to the reading of its config. */
export interface Hooks {
  /** Functions by their last name, such as `set_main_option`. */
  readonly calls?: Readonly<Record<string, Callable>>;
  /** Sees each assignment, by the last name or key on its left. */
  readonly onAssign?: (key: string, value: Value) => void;
  readonly globals?: Readonly<Record<string, Value>>;
}

/** Gives what a module of the project exports, or undefined for any other module. */
export type Importer = (specifier: string, importer: string) => Table | undefined;

/** A call of a library's function. */
interface Called {
  readonly args: readonly Value[];
  readonly named: Table;
  readonly scope: Scope;
  readonly frame: Frame;
}

/** The objects whose members are the process's variables. */
const ENVIRONMENT =
  /^(?:(?:node:)?process\.env|(?:Bun|import\.meta)\.env|os\.environ|ENV|\$_ENV|\$_SERVER)$/;

/** The library functions that decide a connection, by the end of their dotted name. */
const FUNCTIONS: readonly (readonly [RegExp, (called: Called) => Value])[] = [
  [/^require$/, ({ args, frame }) => frame.reading.library.module(textOf(args[0]) ?? '', frame)],
  [/^hcl\.block$/, defineBlock],
  [/dotenv-flow\.config$|\.(?:loadEnvConfig|loadEnv)$/, ({ scope }) => loadCascade(scope)],
  [/dotenvx?(?:\.default)?\.config$|(?:^|\.)(?:load_dotenv|read_env|loadEnvFile)$/, loadFile],
  [/(?:^|\.)(?:Env|ConfigService)$/, () => ({ path: 'env' })],
  [/\.(?:createEnv|cleanEnv)$/, () => unknownValue],
  [/^dj_database_url\.config$|^env\.(?:db|db_url|dj_db_url)$/, databaseUrl],
  [/^dj_database_url\.parse$/, ({ args }) => new Map([['url', args[0]]])],
  [/^env\.bool$/, flagVariable],
  [/^decouple\.config$/, (called) => loadFile({ ...called, args: [] }) ?? variable(called)],
  [
    /(?:^|\.)(?:env(?:\.str|\.int|\.get)?|getenv|environ\.get|get_env|fetch_env!|ENV\.fetch|getOrThrow)$/,
    variable,
  ],
  [/(?:^|[.:])path\.(?:join|resolve)$/, ({ args }) => concat(args, '/')],
  [/(?:^|[.:])path\.dirname$/, ({ args }) => parentOf(args[0])],
  [/^process\.cwd$|^os\.getcwd$/, ({ scope }) => ({ text: scope.dir ?? UNKNOWN, from: '' })],
  [
    /^(?:database|base|storage)_path$|^(?:int|Number|parseInt|String\.to_integer)$/,
    ({ args }) => args[0],
  ],
  [
    /(?:^|\.)(?:String|str|Path|abspath|realpath|fileURLToPath|parse|freeze|resolve)$/,
    ({ args }) => args[0],
  ],
  [/^(?:dict|array)$|URL\.create$/, ({ named }) => named],
  [
    /^Object\.assign$/,
    ({ args }) => new Map(args.flatMap((each) => (each instanceof Map ? [...each] : []))),
  ],
];

export function configLibrary(scope: Scope, hooks: Hooks, importModule: Importer): Library {
  const { calls = {}, onAssign } = hooks;
  const call: Library['call'] = (path, args, named, frame) => {
    const name = path.slice(path.lastIndexOf('.') + 1);
    if (Object.hasOwn(calls, name)) return calls[name]?.(args, named);
    const known = FUNCTIONS.find(([pattern]) => pattern.test(path))?.[1];
    if (known) return known({ args, named, scope, frame });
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
        scope.load([textOf(scope.variable('DOTENV_CONFIG_PATH')) ?? '.env']);
      if (specifier === 'dotenv-flow/config') loadCascade(scope);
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
function defineBlock({ args: [type, name, body], frame: { names } }: Called): undefined {
  const [block, label = ''] = [textOf(type), textOf(name)];
  const kind = block === 'variable' ? 'var' : block === 'locals' ? 'local' : `${block}s`;
  const existing = names.get(kind);
  const table: Table = existing instanceof Map ? existing : new Map();
  names.set(kind, table);
  if (kind === 'local' && body instanceof Map) body.forEach((value, key) => table.set(key, value));
  else table.set(label, kind === 'var' ? (table.get(label) ?? at(body, 'default')) : body);
}

function memberOf(owner: Value, key: string, scope: Scope): Value {
  if (isEnvironment(owner) && !/^(?:get|fetch|setdefault)$/.test(key)) return scope.variable(key);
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

function variable({ args: [name, fallback], named, scope }: Called): Value {
  const key = textOf(name);
  if (key === undefined) return unknownValue;
  return scope.variable(key) ?? fallback ?? named.get('default');
}

function flagVariable(called: Called): Value {
  const value = variable(called);
  return isFound(value) ? /^(?:true|on|yes|1)$/i.test(value.text) : value;
}

function databaseUrl({ args: [name, ...rest], ...called }: Called): Value {
  const key = name ?? called.named.get('env') ?? { text: 'DATABASE_URL', from: '' };
  const url = variable({ ...called, args: [key, ...rest] });
  return new Map(url === undefined ? [] : [['url', url]]);
}

function loadFile({ args: [first], named, scope, frame: { reading, file } }: Called): undefined {
  const settings = first instanceof Map ? first : named;
  const path = first instanceof Map ? first.get('path') : first;
  const given = path ?? named.get('dotenv_path') ?? named.get('env_file');
  // Python's loaders start beside the file that calls them, and go upwards.
  const beside = ['..', '../..', '../../..'].map((up) => `${file}/${up}/.env`);
  const usual = (reading.language === 'python' && scope.find(...beside)) || '.env';
  const override = settings.get('override') === true || settings.get('overwrite') === true;
  const paths = choicesOf(given).map((each) => textOf(each) ?? lastName(each) ?? usual);
  scope.load(override ? paths.reverse() : paths, { override });
}

/** `.env.local` from a path whose folder is not known. */
function lastName(path: Value): string | undefined {
  return isFound(path) ? /\.env[\w.-]*$/.exec(path.text)?.[0] : undefined;
}

function loadCascade(scope: Scope): undefined {
  scope.load(cascadeFor(textOf(scope.variable('NODE_ENV')) ?? 'development'));
}

/** The files that Next.js, Vite and the dotenv gem load, the winner first. */
export function cascadeFor(mode: string): string[] {
  return [`.env.${mode}.local`, ...(mode === 'test' ? [] : ['.env.local']), `.env.${mode}`, '.env'];
}

function parentOf(path: Value): Value {
  return isFound(path) ? { ...path, text: posix.dirname(path.text) } : unknownValue;
}
