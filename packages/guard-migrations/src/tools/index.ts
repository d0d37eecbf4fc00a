import { byEachName } from '@hooks/shell';
import type { Tool } from '../tool.ts';

type Load = () => Promise<{ default: Tool }>;

/** Every tool, by the names of its programs. Its file is loaded only when one of them is run. */
const TOOLS: Readonly<Record<string, Load>> = {
  prisma: () => import('./prisma.ts'),
  'drizzle-kit': () => import('./drizzle.ts'),
  knex: () => import('./knex.ts'),
  'typeorm typeorm-ts-node-commonjs typeorm-ts-node-esm': () => import('./typeorm.ts'),
  'sequelize sequelize-cli': () => import('./sequelize.ts'),
  'mikro-orm mikro-orm-esm': () => import('./mikro-orm.ts'),
  'node-pg-migrate': () => import('./node-pg-migrate.ts'),
  supabase: () => import('./supabase.ts'),
  wrangler: () => import('./wrangler.ts'),
  'manage.py manage django-admin django': () => import('./django.ts'),
  alembic: () => import('./alembic.ts'),
  flask: () => import('./flask.ts'),
  'rails rake': () => import('./rails.ts'),
  'artisan art': () => import('./laravel.ts'),
  console: () => import('./doctrine.ts'),
  mix: () => import('./ecto.ts'),
  flyway: () => import('./flyway.ts'),
  liquibase: () => import('./liquibase.ts'),
  migrate: () => import('./golang-migrate.ts'),
  goose: () => import('./goose.ts'),
  dbmate: () => import('./dbmate.ts'),
  atlas: () => import('./atlas.ts'),
  sqlx: () => import('./sqlx.ts'),
  diesel: () => import('./diesel.ts'),
  'ef dotnet-ef': () => import('./ef-core.ts'),
  psql: () => import('./psql.ts'),
  'createdb dropdb': () => import('./createdb.ts'),
  pg_restore: () => import('./pg-restore.ts'),
  'mysql mariadb mysqladmin mariadb-admin': () => import('./mysql.ts'),
  'sqlite3 sqlite': () => import('./sqlite.ts'),
  'mongosh mongo mongorestore mongoimport': () => import('./mongo.ts'),
  'redis-cli valkey-cli': () => import('./redis.ts'),
  heroku: () => import('./heroku.ts'),
  'fly flyctl railway turso pscale neonctl neon': () => import('./platforms.ts'),
};

export const LOADERS: ReadonlyMap<string, Load> = byEachName(TOOLS);
