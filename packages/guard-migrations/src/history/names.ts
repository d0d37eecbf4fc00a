import type { Invocation } from '@hooks/shell';

const CODE = String.raw`\.(?:sql|[cm]?[jt]s|py|rb|php|exs|cs|go|rs|java|kt|xml|ya?ml)$`;

/** Paths of migrations that run once. Repeatables, journals, snapshots and indexes fit none. */
const MIGRATIONS = [
  // db/migrate/2026…_orders.rb, migrations/2026…_init/migration.sql, migrations/Version2026….php
  String.raw`(?:^|/)(?:[\w.-]*migrat(?:ions?|e)|drizzle)/(?:[\w-]+/)?(?:\d|[a-z]+\d{6})[^/]*(?:/(?:migration|up|down))?${CODE}`,
  String.raw`(?:^|/)migrations/(?!schema|seed|structure|before|after)[^/]+\.sql$`,
  String.raw`(?:alembic|migrations?)/versions/(?!__init__)[^/]+\.py$`,
  String.raw`(?:^|/)V\d[\d._]*__[^/]+${CODE}`,
  String.raw`(?:^|/)\d[^/]*\.(?:up|down)\.sql$`,
];

const MIGRATION = new RegExp(MIGRATIONS.join('|'), 'i');
const CHANGELOG =
  /(?:^|\/)(?:db\/changelogs?|liquibase)\/(?:[^/]+\/)*(?![^/]*(?:master|root))(?!(?:db\.)?changelog\.)[^/]+\.(?:xml|ya?ml|sql|json)$/i;
const NUMBERED_SQL = /(?:^|\/)\d[^/]*\.sql$/;
const NOT_HISTORY =
  /(?:^|\/)(?:node_modules|vendor|docs?|tests?|__tests__|fixtures|testdata)\/|[._](?:test|spec)\.\w+$|\/R__/;

/** Folders that hold migrations, or hold the folder that does. */
const FOLDER =
  /migrat|(?:^|\/)(?:drizzle|alembic|prisma|supabase|db|database|versions|changelog)\/?$/i;

export type Kind = 'migration' | 'changelog' | 'numbered';

/** By its path in the repository. Only its content can tell whether a `numbered` file is a migration. */
export function kindOf(path: string): Kind | undefined {
  return NOT_HISTORY.test(path) ? undefined : shapeOf(path);
}

export function mayBeMigration(path: string): boolean {
  return shapeOf(path.replaceAll('\\', '/')) !== undefined;
}

export function mayChangeMigrations({ program, args, effects }: Invocation): boolean {
  const isSuspect = (path: string): boolean =>
    FOLDER.test(path.split('/').slice(-3).join('/')) || mayBeMigration(path);
  if (program === 'git' && args.some(({ text }) => text === 'rm' || text === 'mv')) return true;
  return effects.some(
    ({ kind, path }) =>
      !/^(?:read|create|copy)$/.test(kind) && path !== undefined && isSuspect(path),
  );
}

function shapeOf(path: string): Kind | undefined {
  if (!/\d|migrations|changelog|liquibase|versions/i.test(path)) return undefined;
  if (CHANGELOG.test(path)) return 'changelog';
  if (MIGRATION.test(path)) return 'migration';
  return NUMBERED_SQL.test(path) ? 'numbered' : undefined;
}
