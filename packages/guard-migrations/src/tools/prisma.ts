import { LIMITS } from '@hooks/shell';
import {
  at,
  configured,
  isFound,
  plain,
  readJavaScript,
  scriptsNamed,
  targetsOf,
  textOf,
  type Scope,
  type Table,
  type Value,
} from '@hooks/targets';
import type { Action } from '../policy.ts';
import { sqlOf } from '../queries/input.ts';
import type { Call, Tool } from '../tool.ts';

const CONFIGS = scriptsNamed('prisma.config', '.config/prisma');
const DATASOURCE = /^[ \t]*datasource\s+\w+\s*\{([^]*?)(?:^[ \t]*\}|\}\s*$)/m;
const SETTING = /\/\/.*|(\w+)\s*=\s*(?:env\(\s*"(\w+)"\s*\)|"([^"]*)")/g;

export default {
  name: 'prisma',
  valued:
    '--schema --config --url --db --file --name -n --shadow-database-url --to --delete --project --branch --confirm',
  read: ['--dry-run'],
  destroy: [
    'migrate reset',
    'db push --force-reset|--accept-data-loss',
    'db update|migrate --delete',
    'postgres|project delete',
    'postgres backup|pitr restore',
  ],
  apply: ['migrate deploy|dev|resolve', 'db push|seed|migrate|update|init|sign'],
  commands: 'db|migrate|migration .+',
  others: [
    'db execute|pull|schema|verify',
    'migrate diff|status',
    'migration check|graph|list|log|new|plan|ref|show|status',
  ],
  actions(call) {
    if (call.words.join(' ').startsWith('db execute')) return sqlOf(call, { file: '--file' });
    const replays =
      call.words[1] === 'dev' ||
      call.has('--shadow-database-url --from-migrations --to-migrations');
    return call.words[0] === 'migrate' && replays ? shadowOf(call) : [];
  },
  async targets(call) {
    const [group, ...rest] = call.words;
    if (group === 'postgres' || group === 'project') {
      const names = [
        ...rest.slice(rest[0] === 'delete' ? 1 : 2),
        ...call.values('--project --branch').map(({ text }) => text),
      ];
      return [{ remote: 'Prisma Postgres', names: names.flatMap((name) => plain(name) ?? []) }];
    }
    const url = call.flag('--url --db');
    if (url) return targetsOf(url);
    const source = await datasourceOf(call);
    return configured(call.scope, at(source, 'directUrl') ?? at(source, 'url'));
  },
} satisfies Tool;

async function shadowOf(call: Call): Promise<Action[]> {
  const url =
    call.flag('--shadow-database-url') ?? at(await datasourceOf(call), 'shadowDatabaseUrl');
  if (!isFound(url) || url.text === '') return [];
  return targetsOf(url).map((target) => ({
    // A local database that is named as a shadow is there to be reset.
    effect: /shadow/i.test(target.database ?? '') ? 'rollback' : 'destroy',
    label: `migrate ${call.words[1] === 'dev' ? 'dev' : 'diff'}, for its shadow database,`,
    on: { host: undefined, database: undefined, inMemory: false, ...target },
  }));
}

async function datasourceOf({ scope, flag, invocation }: Call): Promise<Value> {
  if (invocation.via.some(({ invocation: outer }) => /^bunx?$/.test(outer.program)))
    scope.load(['.env']);
  const file = flag('--config')?.text ?? scope.find(...CONFIGS);
  const config = file ? await readJavaScript(scope, file) : undefined;
  if (at(config, 'datasource')) return at(config, 'datasource');
  const connection = at(config, 'orm', 'db', 'connection') ?? at(config, 'db', 'connection');
  if (connection) return new Map([['url', connection]]);

  const named = textOf(at(config, 'schema'));
  const schema = scope.find(
    flag('--schema')?.text,
    named && (/^(?:\/|\w:)/.test(named) ? named : `${file}/../${named}`),
    /"prisma"\s*:\s*\{[^}]*"schema"\s*:\s*"([^"]+)"/.exec(scope.read('package.json') ?? '')?.[1],
    'prisma/schema.prisma',
    'schema.prisma',
    'prisma/schema',
  );
  // Once there is a config file, Prisma loads no .env file by itself.
  if (!file) scope.load(['.env', ...(schema ? [`${schema}/../.env`] : []), 'prisma/.env']);
  const files = schema
    ? [schema, ...scope.list(schema)].filter((path) => path.endsWith('.prisma'))
    : [];
  for (const path of files) {
    const block = DATASOURCE.exec(scope.read(path, LIMITS.size) ?? '')?.[1];
    if (block) return settingsOf(block, scope, path);
  }
  return new Map([['url', scope.variable('DATABASE_URL')]]);
}

function settingsOf(block: string, scope: Scope, file: string): Table {
  const settings: Table = new Map();
  for (const [, key, variable, text = ''] of block.matchAll(SETTING)) {
    if (key)
      settings.set(key, variable ? scope.variable(variable) : { text, from: scope.nameOf(file) });
  }
  return settings;
}
