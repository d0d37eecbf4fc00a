import { LIMITS } from '@hooks/shell';
import { at, textOf, type Table, type Value } from '@hooks/shell/code';
import { configured, plain, readJavaScript, scriptsNamed } from '@hooks/targets';
import { targetsOf, type Call } from '@hooks/targets';
import type { Action } from '../policy.ts';
import { sqlOf } from '../queries/input.ts';
import type { Tool } from '../tool.ts';

const DATASOURCE = /^[ \t]*datasource\s+\w+\s*\{([^]*?)(?:^[ \t]*\}|\}\s*$)/m;
const SETTING = /\/\/.*|(\w+)\s*=\s*(?:env\(\s*"(\w+)"\s*\)|"([^"]*)")/g;

export const prisma: Tool = {
  valued:
    '--schema --config --url --db --file --name -n --shadow-database-url --to --delete --project --branch --confirm',
  read: ['--dry-run'],
  destroy: [
    'migrate reset|(postgres|project) delete|postgres (backup|pitr) restore',
    'db push --force-reset|--accept-data-loss',
    'db (update|migrate) --delete',
  ],
  apply: ['migrate (deploy|dev|resolve)|db (push|seed|migrate|update|init|sign)'],
  commands: '(db|migrate|migration) .+',
  others: [
    'db (pull|schema|verify)|migrate (diff|status)',
    'migration (check|graph|list|log|new|plan|ref|show|status)',
  ],
  actions: {
    'db execute': (call) => sqlOf(call, { file: '--file' }),
    'migrate dev': shadowOf,
    'migrate diff --shadow-database-url|--(from|to)-migrations': shadowOf,
  },
  async targets(call) {
    if (/^(?:postgres|project)/.test(call.verb)) {
      const names = [...call.rest, ...call.texts('--project --branch')];
      return [{ remote: 'Prisma Postgres', names: names.flatMap((name) => plain(name) ?? []) }];
    }
    const url = call.flag('--url --db');
    if (url) return targetsOf(url);
    const source = await datasourceOf(call);
    return configured(call.scope, at(source, 'directUrl') ?? at(source, 'url'));
  },
};

async function shadowOf(call: Call): Promise<Action[]> {
  const url =
    call.flag('--shadow-database-url') ?? at(await datasourceOf(call), 'shadowDatabaseUrl');
  return targetsOf(textOf(url) === '' ? undefined : url).map((target) => ({
    // A local database that is named as a shadow is there to be reset.
    effect: /shadow/i.test(target.database ?? '') ? 'rollback' : 'destroy',
    label: `${call.verb}, for its shadow database,`,
    targets: [target],
  }));
}

async function datasourceOf({ scope, text, invocation, variable, search }: Call): Promise<Value> {
  if (invocation.via.some((step) => /^bunx?$/.test(step.invocation.program))) scope.load(['.env']);
  const file = text('--config') ?? scope.find(...scriptsNamed('prisma.config', '.config/prisma'));
  const config = await readJavaScript(scope, file);
  if (at(config, 'datasource')) return at(config, 'datasource');
  const connection = at(config, 'orm', 'db', 'connection') ?? at(config, 'db', 'connection');
  if (connection) return new Map([['url', connection]]);

  const schema = scope.find(
    text('--schema'),
    textOf(at(config, 'schema'))?.replace(/^(?!\/|\w:)/, () => `${file}/../`),
    search('package.json', /"prisma"\s*:\s*\{[^}]*"schema"\s*:\s*"([^"]+)"/)?.text,
    'prisma/schema.prisma',
    'schema.prisma',
    'prisma/schema',
  );
  // Once there is a config file, Prisma loads no .env file by itself.
  if (!file) scope.load(['.env', schema && `${schema}/../.env`, 'prisma/.env']);
  const files = schema ? [schema, ...scope.list(schema)] : [];
  for (const path of files.filter((each) => each.endsWith('.prisma'))) {
    const block = DATASOURCE.exec(scope.read(path, LIMITS.size) ?? '')?.[1];
    const settings: Table = new Map();
    for (const [, key = '', name, value = ''] of block?.matchAll(SETTING) ?? [])
      settings.set(key, name ? scope.variable(name) : { text: value, from: scope.nameOf(path) });
    if (block) return settings;
  }
  return new Map([['url', variable('DATABASE_URL')]]);
}
