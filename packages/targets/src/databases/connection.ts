import { among, UNKNOWN } from '@hooks/shell';
import { choicesOf, isFound, textOf, type Found, type Table, type Value } from '@hooks/shell/code';
import { addressOf, defaultPort, parseAddress, plain } from './address.ts';
import type { Scope } from '../scope.ts';
import { isNamed, type Target } from './target.ts';

/** What configs call the parts of a connection, in lower case. */
const KEYS = {
  nested: ['connection', 'replication', 'master', 'write'],
  url: ['url', 'connectionstring', 'clienturl', 'uri'],
  host: ['host', 'hostname', 'server', 'socketpath', 'socket_dir'],
  driver: ['engine', 'driver', 'adapter', 'dialect', 'type'],
  database: ['storage', 'filename', 'database', 'dbname', 'name', 'path'],
};

/** What projects call them, where no config says. */
const VARIABLES = {
  url: 'DATABASE_URL DATABASE_URI SQLALCHEMY_DATABASE_URI DB_URL POSTGRES_URL MYSQL_URL MONGODB_URI MONGO_URL',
  host: 'DB_HOST DATABASE_HOST POSTGRES_HOST POSTGRES_SERVER PGHOST MYSQL_HOST',
  port: 'DB_PORT DATABASE_PORT POSTGRES_PORT PGPORT MYSQL_PORT',
  database: 'DB_NAME DB_DATABASE DATABASE_NAME POSTGRES_DB PGDATABASE MYSQL_DATABASE',
};

/** Whether a variable is one by which projects name their database. */
export function namesDatabase(variable: string): boolean {
  return Object.values(VARIABLES).some((names) => among(names, variable));
}

/** The databases that a URL, a table of settings, or a choice among those names. */
export function targetsOf(connection: Value): Target[] {
  return choicesOf(connection).flatMap((choice) => {
    if (choice instanceof Map) return fromTable(choice);
    return isFound(choice) ? [{ ...parseAddress(choice.text), from: choice.from }] : [];
  });
}

export function fromParts(host: Found | undefined, database?: Found, port?: string): Target {
  if (database?.text === ':memory:') return { inMemory: true, from: database.from };
  const name = plain(database?.text.replace(/^\.\//, ''));
  const address = addressOf(host?.text);
  const sources = new Set([address.host && host?.from, name && database?.from].filter(Boolean));
  // "DB_HOST in .env" and "DB_NAME in .env" read better as one.
  const from = [...sources].join(', ').replace(/^(\w+) in (.+), (\w+) in \2$/, '$1 and $3 in $2');
  return {
    host: address.host,
    port: address.port ?? port,
    database: name,
    from: from || undefined,
  };
}

/** What a config names or, where that is computed by code that cannot be followed, the usual variables. */
export function configured(scope: Scope, connection: Value): Target[] {
  const targets = targetsOf(connection);
  if (targets.some(isNamed)) return targets;
  const isOpaque = choicesOf(connection).some(hidesSomething);
  return isOpaque ? conventional(scope) : targets;
}

export function conventional(scope: Scope, envFiles = ['.env']): Target[] {
  scope.load(envFiles);
  const first = (names: string): Found | undefined => scope.variable(...names.split(' '));
  const [url, host, port, database] = Object.values(VARIABLES).map(first);
  return url ? targetsOf(url) : [fromParts(host, database, port?.text)];
}

function hidesSomething(value: Value): boolean {
  if (isFound(value)) return value.text.includes(UNKNOWN);
  if (!(value instanceof Map)) return Boolean(value) && value !== true;
  const keys = [UNKNOWN, ...KEYS.url, ...KEYS.host, ...KEYS.database];
  return [...value].some(
    ([key, part]) =>
      keys.includes(key.toLowerCase()) && !(part instanceof Map) && hidesSomething(part),
  );
}

function fromTable(table: Table): Target[] {
  const settings = new Map([...table].map(([key, value]) => [key.toLowerCase(), value]));
  const first = (keys: string[]): Value =>
    keys.map((key) => settings.get(key)).find((value) => value && !(isFound(value) && !value.text));
  const texts = (keys: string[]): (Found | undefined)[] =>
    choicesOf(first(keys)).map((value) => (isFound(value) ? value : undefined));
  const driver = texts(KEYS.driver).map(textOf).join();
  const port = textOf(first(['port'])) ?? defaultPort(driver);
  const hosts = driver.includes('sqlite') ? [undefined] : texts(KEYS.host);
  const parts = hosts.flatMap((host) =>
    texts(KEYS.database).map((name) => fromParts(host, name, port)),
  );
  const whole = targetsOf(first(KEYS.nested) ?? first(KEYS.url)).filter(isNamed);
  if (whole.length === 0) return parts;
  return whole.map((target) => ({ ...target, database: target.database ?? parts[0]?.database }));
}
