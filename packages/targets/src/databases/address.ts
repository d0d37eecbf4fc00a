import { attempt } from '@hooks/core';
import { UNKNOWN } from '@hooks/shell';
import type { Target } from './target.ts';

const IN_MEMORY = /:memory:|mode=memory|^jdbc:(?:h2|hsqldb):mem:|^sqlite3?(?:\+\w+)?:\/\/$/i;
const FILE_SCHEME =
  /^(?:jdbc:)?(?:file|sqlite3?(?:\+\w+)?|duckdb|h2(?!:tcp)(?::file)?):(?:\/\/\/?)?/i;
const FILE_NAME = /^[^@=]*\.(?:db3?|sqlite3?|duckdb)(?:\?.*)?$/i;
const SCHEME = /^(?:[\w+.-]+:)+\/\//;
const CREDENTIAL = /[?&;](?:password|pwd|pass|user(?:name)?|auth_?token|sslpassword)=/i;
const HOST_KEYS = 'hostaddr|host|server|data source|datasource|servername|socket|filename';
const DATABASE_KEYS = 'dbname|database|databasename|initial catalog';
const PAIR =
  /(?<![^\s;?&])((?:data |initial |user )?\w+)\s*=\s*('(?:\\.|[^'])*'|"[^"]*"|[^\s;&]*)/gi;

const DEFAULT_PORTS = {
  postg: '5432',
  pg: '5432',
  mysql: '3306',
  maria: '3306',
  sqlserver: '1433',
  mssql: '1433',
  mongo: '27017',
  redis: '6379',
};

/** The port of a scheme, driver or adapter that is given none. */
export function defaultPort(driver = ''): string | undefined {
  return Object.entries(DEFAULT_PORTS).find(([name]) => driver.toLowerCase().includes(name))?.[1];
}

/**
 * Reads a URL, a JDBC URL, a Go DSN, `key=value` pairs or a file name. `URL` is of no use here:
 * it refuses several hosts, and a raw `@`, `/` or `#` in a password would spill into its results.
 */
export function parseAddress(address: string): Target {
  const text = address.trim();
  if (IN_MEMORY.test(text)) return { inMemory: true };
  if (FILE_SCHEME.test(text) || FILE_NAME.test(text))
    return {
      database: plain(text.replace(FILE_SCHEME, '').split(/[?;]/)[0]?.replace(/^\.\//, '')),
    };
  if (!SCHEME.test(text) && /^[\w ]+=/.test(text)) return fromPairs(text);
  if (!/[@/]/.test(text) && !text.startsWith('jdbc:')) return {};

  const rest = text.replace(SCHEME, '').replace(/^jdbc:\w+:(?!.*@)/, 'localhost/');
  const start = rest.lastIndexOf('@', CREDENTIAL.exec(rest)?.index) + 1;
  const [, location = '', query = ''] = /^(?:\/\/)?([^?;#]*)(.*)/s.exec(rest.slice(start)) ?? [];
  const [, hosts = '', path = ''] =
    /^(?:tcp|unix)\(([^)]*)\)\/?(.*)/s.exec(location) ?? /^([^/]*)\/?(.*)/s.exec(location) ?? [];
  const pairs = fromPairs(query);
  const { host, port } = addressOf(decode(hosts));
  return {
    host: pairs.host ?? host,
    port: pairs.port ?? port ?? defaultPort(SCHEME.exec(text)?.[0]),
    database: pairs.database ?? plain(decode(path)),
  };
}

/** The hosts, without brackets or an instance name, and the first one's port. */
export function addressOf(text = ''): Pick<Target, 'host' | 'port'> {
  if (text.startsWith('/')) return { host: plain(text) };
  const hosts = text.split(',').map((each) => {
    const host = each.trim().replace(/^tcp:/i, '');
    const bare =
      /^\[(.*)\]/.exec(host)?.[1] ?? (host.includes('::') ? host : host.split(/[:\\]/)[0]);
    return /^\d+$/.test(bare ?? '') ? undefined : plain(bare);
  });
  const port = /(?<!:)[:,] ?(\d+)(?:,|$)/.exec(text)?.[1];
  return { host: hosts.filter(Boolean).join(',') || undefined, port };
}

/** A name that is fit to show. What does not look like one may be part of a password. */
export function plain(text: string | undefined): string | undefined {
  if (!text || text.length > 300 || /[@=\n]/.test(text)) return undefined;
  return text.split(UNKNOWN).some((part) => /[^\s:/]/.test(part))
    ? text.replaceAll(UNKNOWN, '…')
    : undefined;
}

function fromPairs(text: string): Target {
  const pairs = new Map<string, string>();
  for (const [, key = '', value = ''] of text.matchAll(PAIR)) {
    pairs.set(key.toLowerCase(), decode(value.replace(/^(["'])(.*)\1$/s, '$2')));
  }
  const first = (keys: string): string | undefined =>
    keys
      .split('|')
      .map((key) => pairs.get(key))
      .find(Boolean);
  const server = first(HOST_KEYS);
  if (server && FILE_NAME.test(server)) return { database: plain(server) };
  const { host, port } = addressOf(server);
  return { host, port: first('port') ?? port, database: plain(first(DATABASE_KEYS)) };
}

function decode(text: string): string {
  return attempt(() => decodeURIComponent(text)) ?? text;
}
