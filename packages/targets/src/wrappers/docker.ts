import { parseFlags, UNKNOWN, word, type Flags, type Invocation, type Word } from '@hooks/shell';
import { plain } from '../address.ts';
import type { Scope } from '../scope.ts';
import type { Target } from '../target.ts';
import { assignments, runsAway } from './away.ts';
import { readServices, type Service } from './compose-file.ts';
import type { Layer, Unwrap, Unwrapped } from './layer.ts';
import { loadedBy } from './variables.ts';

const DATABASE_IMAGE =
  /(?:^|\/)(?:postgres(?:ql)?|postgis|pgvector|timescaledb(?:-ha)?|mysql(?:-server)?|mariadb|percona|mongo(?:db[\w-]*)?|mssql\/server|cockroach|clickhouse-server|redis(?:-stack)?|valkey|neo4j|cassandra|couchdb|influxdb)(?:[:@]|$)/;
const DATABASE_NAME =
  /(?<![a-z])(?:db|database|pg|postgres(?:ql)?|mysql|mariadb|mongo(?:db)?)[_-]?(?:data)?(?![a-z])/i;

/** Images whose entry point is a migration tool. */
const TOOL_IMAGE = /(?:^|\/)(flyway|liquibase|migrate|dbmate|atlas)(?:[:@]|$)/;

const GLOBAL = { valued: '--context -c -H --host --config -l --log-level', stopAtOperand: true };
const COMPOSE = {
  valued: '-f --file -p --project-name --env-file --profile --project-directory --ansi --progress',
  stopAtOperand: true,
};
const RUN = {
  valued:
    '-e --env --env-file -u --user -w --workdir -v --volume -p --publish --name --network --net --entrypoint --index --mount --platform -l --label --add-host --link --pull -m --memory',
  stopAtOperand: true,
};

export const docker: Unwrap = async (invocation, scope) => {
  const { program, args } = invocation;
  const global = parseFlags(
    /compose|sail/.test(program) ? [word('compose'), ...args] : args,
    GLOBAL,
  );
  const engine =
    (global.value('--context -c -H --host') ?? scope.variable('DOCKER_HOST', 'DOCKER_CONTEXT'))
      ?.text ?? '';
  const isLocal =
    /^(?:$|unix:|npipe:|default$|desktop-|colima|orbstack|rootless|rancher)|\/\/(?:localhost|127\.)/.test(
      engine,
    );
  const layer: Layer = {
    container: true,
    remote: isLocal ? undefined : `Docker host ${engine.replace(/^.*[@/]/, '')}`,
  };

  const [verb, ...rest] = global.operands.slice(global.operands[0]?.text === 'container' ? 1 : 0);
  if (verb?.text === 'compose') return compose(invocation, parseFlags(rest, COMPOSE), scope, layer);
  if (verb?.text === 'volume')
    return { layer: { ...layer, removes: await removedVolumes(rest, scope) } };
  if (verb?.text !== 'exec' && verb?.text !== 'run') return undefined;

  const flags = parseFlags(rest, RUN);
  const [container, ...command] = flags.operands;
  const name = container?.text ?? '';
  const entry = verb.text === 'run' ? TOOL_IMAGE.exec(name)?.[1] : undefined;
  const names = verb.text === 'exec' ? [`container ${name}`] : [];
  const envFiles = flags.values('--env-file').map(({ text }) => text);
  return inside(
    invocation,
    flags,
    entry ? [word(entry), ...command] : command,
    { envFiles },
    scope,
    { ...layer, names },
  );
};

async function compose(
  invocation: Invocation,
  { operands, value, values }: Flags,
  scope: Scope,
  outer: Layer,
): Promise<Unwrapped | undefined> {
  const [verb, ...rest] = operands;
  if (!/^(?:exec|run|down)$/.test(verb?.text ?? '')) return undefined;
  const files = values('-f --file').map(({ text }) => text);
  const services = await readServices(scope, files, scope.pathOf(value('--env-file')?.text));
  const layer = {
    ...outer,
    names: [...files.map((file) => file.replace(/^.*\//, '')), value('-p --project-name')?.text],
  };

  if (verb?.text === 'down') {
    const { has, operands: chosen } = parseFlags(rest, { valued: '-t --timeout --rmi' });
    if (!has('-v --volumes --volume') || has('--dry-run --help')) return undefined;
    const stopped = services.filter(
      ({ name }) => chosen.length === 0 || chosen.some(({ text }) => text === name),
    );
    const removes = stopped.filter(holdsDatabase).map(databaseOf);
    const isUnseen = invocation.elsewhere || scope.unreadable.length > 0;
    return { layer: { ...layer, removes: isUnseen ? [...removes, {}] : removes } };
  }
  const flags = parseFlags(rest, RUN);
  const [name, ...command] = flags.operands;
  const service = services.find((each) => each.name === name?.text);
  const entry = verb?.text === 'run' ? TOOL_IMAGE.exec(service?.image ?? '')?.[1] : undefined;
  const given = entry ? [word(entry), ...command] : command;
  const own = command.length === 0 && service?.command;
  const runs = own ? word(`${entry ?? ''} ${own}`.trim()) : given;
  return inside(invocation, flags, runs, service ?? {}, scope, layer);
}

/** A command in a container: `-e` beats the service's `environment`, which beats its `env_file`. */
function inside(
  invocation: Invocation,
  flags: Flags,
  command: Word[] | Word,
  service: Partial<Service>,
  scope: Scope,
  layer: Layer,
): Unwrapped {
  const { envFiles = [], environment = new Map<string, string>(), project, file = '' } = service;
  scope.loaded.clear();
  scope.load(envFiles.toReversed(), { override: true });
  const { env, origins } = loadedBy(scope);
  for (const [name, text] of environment) {
    env[name] = word(text);
    origins.set(name, file);
  }
  // `-e NAME` passes on the variable as it is here.
  const passed = flags.values('-e --env').map((each) => {
    const here = invocation.env.get(each.text);
    return here ? word(`${each.text}=${here.text}`, here) : each;
  });
  const inline = assignments(passed);
  for (const name of Object.keys(inline)) origins.delete(name);
  const entry = flags.value('--entrypoint');
  return {
    runs: runsAway(entry ? [entry, command].flat() : command, { ...env, ...inline }, project),
    layer: { ...layer, origins, project },
  };
}

async function removedVolumes(args: readonly Word[], scope: Scope): Promise<Target[] | undefined> {
  const { operands, has } = parseFlags(args, { valued: '--filter' });
  const [verb, ...volumes] = operands.map(({ text }) => text);
  const removesAll = verb === 'prune' && has('-a --all');
  if (!removesAll && verb !== 'rm' && verb !== 'remove') return undefined;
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
