import { posix } from 'node:path';
import { UNKNOWN } from '@hooks/shell';
import type { Frame } from './frame.ts';
import { at, choicesOf, concat, isFound, isReference, textOf, unknownValue } from './value.ts';
import type { Table, Value } from './value.ts';

type Known = (args: readonly Value[], named: Table, frame: Frame) => Value;

/** The objects whose members are the process's variables. */
const ENVIRONMENT =
  /^(?:(?:node:)?process\.env|(?:Bun|import\.meta)\.env|os\.environ|ENV|\$_ENV|\$_SERVER)$/;

/** The library functions that decide a connection, by the end of their dotted name. */
const FUNCTIONS: readonly (readonly [RegExp, Known])[] = [
  [/^require$/, ([name], _, frame) => moduleOf(textOf(name) ?? '', frame)],
  [/dotenv-flow\.config$|\.(?:loadEnvConfig|loadEnv)$/, loadCascade],
  [/dotenvx?(?:\.default)?\.config$|(?:^|\.)(?:load_dotenv|read_env|loadEnvFile)$/, loadFile],
  [/(?:^|\.)(?:Env|ConfigService)$/, () => ({ path: 'env' })],
  [/\.(?:createEnv|cleanEnv)$/, () => unknownValue],
  [/^dj_database_url\.config$/, databaseUrl],
  [/^env\.(?:db|db_url|dj_db_url)$/, databaseUrl],
  [/^env\.bool$/, flagVariable],
  [
    /^decouple\.config$/,
    (args, named, frame) => (loadFile([], new Map(), frame), variable(args, named, frame)),
  ],
  [/^dj_database_url\.parse$/, ([url]) => new Map([['url', url]])],
  [
    /(?:^|\.)(?:env(?:\.str|\.get)?|getenv|environ\.get|get_env|fetch_env!|ENV\.fetch|getOrThrow)$/,
    variable,
  ],
  [/(?:^|[.:])path\.(?:join|resolve)$/, (args) => concat(args, '/')],
  [/(?:^|[.:])path\.dirname$/, ([path]) => parentOf(path)],
  [
    /^process\.cwd$|^os\.getcwd$/,
    (_, __, { reading }) => ({ text: reading.scope.dir ?? UNKNOWN, from: '' }),
  ],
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

/** A call of a function that the config does not define. */
export function callLibrary(
  path: string,
  args: readonly Value[],
  named: Table,
  frame: Frame,
): Value {
  const { calls = {} } = frame.reading;
  const name = path.slice(path.lastIndexOf('.') + 1);
  if (Object.hasOwn(calls, name)) return calls[name]?.(args, named);
  const known = FUNCTIONS.find(([pattern]) => pattern.test(path))?.[1];
  if (known) return known(args, named, frame);
  // `defineConfig({…})`, `new DataSource({…})` and `registerAs('db', () => ({…}))` stand for what they wrap.
  const wrapped = args.find(
    (arg) => arg instanceof Map || Array.isArray(arg) || typeof arg === 'function',
  );
  return wrapped ?? unknownValue;
}

export function moduleOf(specifier: string, frame: Frame): Value {
  if (/^(?:dotenv|@dotenvx\/dotenvx)\/config$/.test(specifier)) {
    const path = frame.reading.scope.variable('DOTENV_CONFIG_PATH');
    loadFile([path], new Map(), frame);
  }
  if (specifier === 'dotenv-flow/config') loadCascade([], new Map(), frame);
  return frame.reading.importModule(specifier, frame.file) ?? { path: specifier };
}

export function memberOf(owner: Value, key: string, frame: Frame): Value {
  const { scope } = frame.reading;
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

export function isEnvironment(value: Value): boolean {
  return isReference(value) && ENVIRONMENT.test(value.path);
}

function variable([name, fallback]: readonly Value[], named: Table, { reading }: Frame): Value {
  const key = textOf(name);
  if (key === undefined) return unknownValue;
  return reading.scope.variable(key) ?? fallback ?? named.get('default');
}

function flagVariable(args: readonly Value[], named: Table, frame: Frame): Value {
  const value = variable(args, named, frame);
  return isFound(value) ? /^(?:true|on|yes|1)$/i.test(value.text) : value;
}

function databaseUrl([name, ...rest]: readonly Value[], named: Table, frame: Frame): Value {
  const key = name ?? named.get('env') ?? { text: 'DATABASE_URL', from: '' };
  const url = variable([key, ...rest], named, frame);
  return new Map(url === undefined ? [] : [['url', url]]);
}

function loadFile([first]: readonly Value[], named: Table, { reading, file }: Frame): undefined {
  const { scope, language } = reading;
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

function loadCascade(
  _args: readonly Value[],
  _named: Table,
  { reading: { scope } }: Frame,
): undefined {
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
