import { dockerCall, parseFlags, UNKNOWN, type Invocation, type Word } from '@hooks/shell';
import { readServices, type Service } from '@hooks/shell/config';
import { composeNames, dockerEngineOf, plain, type Scope, type Target } from '@hooks/targets';
import type { Use } from './use.ts';

const DATABASE_IMAGE =
  /(?:^|\/)(?:postgres(?:ql)?|postgis|pgvector|timescaledb(?:-ha)?|mysql(?:-server)?|mariadb|percona|mongo(?:db[\w-]*)?|mssql\/server|cockroach|clickhouse-server|redis(?:-stack)?|valkey|neo4j|cassandra|couchdb|influxdb)(?:[:@]|$)/;
const DATABASE_NAME =
  /(?<![a-z])(?:db|database|pg|postgres(?:ql)?|mysql|mariadb|mongo(?:db)?)[_-]?(?:data)?(?![a-z])/i;

/** The databases whose volumes a Docker or Compose command removes. */
export async function volumeUse(scope: Scope): Promise<Use> {
  const actions = [{ effect: 'destroy', label: 'Removing the volume' } as const];
  return { tool: '', actions, targets: await removedDatabases(scope.invocation, scope) };
}

async function removedDatabases(invocation: Invocation, scope: Scope): Promise<Target[]> {
  const call = dockerCall(invocation);
  if (!call) return [];
  const { remote } = dockerEngineOf(scope);
  if (!call.compose)
    return (await removedVolumes(call.args, scope)).map((target) => ({ ...target, remote }));

  const { has, operands: chosen } = parseFlags(call.args, { valued: '-t --timeout --rmi' });
  if (!has('-v --volumes --volume') || has('--dry-run --help') || call.compose.has('--dry-run'))
    return [];
  const stopped = (await readServices(scope, call.compose)).filter(
    ({ name }) => chosen.length === 0 || chosen.some(({ text }) => text === name),
  );
  const seen = stopped.filter(holdsDatabase).map(databaseOf);
  const isUnseen = (invocation.elsewhere && seen.length === 0) || scope.unreadable.length > 0;
  const names = composeNames(call.compose);
  return (isUnseen ? [...seen, {}] : seen).map((target) => ({ ...target, remote, names }));
}

async function removedVolumes(args: readonly Word[], scope: Scope): Promise<Target[]> {
  const { operands, has } = parseFlags(args, { valued: '--filter' });
  const [verb, ...volumes] = operands.map(({ text }) => text);
  const removesAll = verb === 'prune' && has('-a --all');
  if (!removesAll && verb !== 'rm' && verb !== 'remove') return [];
  const databases = (await readServices(scope)).filter(holdsDatabase);
  if (removesAll || volumes.includes(UNKNOWN)) return databases.map(databaseOf);
  return volumes.flatMap((volume) => {
    const owner = databases.find((each) =>
      each.volumes.some((name) => volume === name || volume.endsWith(`_${name}`)),
    );
    if (owner) return databaseOf(owner);
    return DATABASE_NAME.test(volume) ? { database: plain(volume), from: 'a Docker volume' } : [];
  });
}

function holdsDatabase({ name, image, volumes }: Service): boolean {
  return volumes.length > 0 && (image ? DATABASE_IMAGE.test(image) : DATABASE_NAME.test(name));
}

function databaseOf({ name, environment, volumes, file }: Service): Target {
  const keys = ['POSTGRES_DB', 'MYSQL_DATABASE', 'MARIADB_DATABASE', 'MONGO_INITDB_DATABASE'];
  const database = plain(keys.map((key) => environment.get(key)).find(Boolean));
  return { database: database ?? name, from: `volume ${volumes[0]} in ${file}` };
}
