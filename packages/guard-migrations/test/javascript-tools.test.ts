import { LOCAL, packageJson, PRISMA_SCHEMA, PROD, project, STAGING, TEST, url } from './support.ts';

project(
  'Prisma 6',
  {
    'prisma/schema.prisma': PRISMA_SCHEMA,
    '.env': `DATABASE_URL=${PROD}`,
    '.env.local': `DATABASE_URL=${LOCAL}`,
    'drop.sql': 'DROP TABLE a;',
    'look.sql': 'SELECT 1;',
  },
  [
    [
      'npx prisma migrate reset -f',
      'deny',
      'resets db.prod.example.com/shop (DATABASE_URL in .env)',
    ],
    ['npx prisma@6 db seed', 'deny'],
    ['./node_modules/.bin/prisma migrate resolve --applied init', 'deny'],
    ['node node_modules/prisma/build/index.js migrate deploy', 'deny'],
    ['prisma migrate reset --help', 'pass'],
    ['prisma migrate reset -h', 'pass'],
    ['prisma db pull && prisma studio && prisma migrate status', 'pass'],
    ['prisma db execute --file look.sql', 'pass'],
    [`prisma db execute --file drop.sql --url ${LOCAL}`, 'ask', 'localhost/shop_dev (--url)'],
    [`DATABASE_URL=${TEST} prisma migrate reset`, 'pass'],
    [`export DATABASE_URL=${STAGING}; prisma migrate deploy`, 'ask', 'DATABASE_URL in the command'],
    [`(export DATABASE_URL=${LOCAL}); prisma migrate deploy`, 'deny'],
    [`DATABASE_URL=${LOCAL}; prisma migrate deploy`, 'deny'],
    [`NODE_ENV=production DATABASE_URL=${LOCAL} prisma migrate deploy`, 'deny'],
    [
      `prisma migrate diff --from-migrations m --shadow-database-url ${url('localhost', 'shadow')}`,
      'pass',
    ],
    [`prisma migrate diff --from-migrations m --shadow-database-url ${LOCAL}`, 'ask', 'shadow'],
  ],
);

project(
  'Prisma with a direct and a shadow address',
  {
    'packages/db/prisma/schema/main.prisma': `datasource db {\n  url = env("DATABASE_URL")\n  directUrl = env("DIRECT_URL")\n  shadowDatabaseUrl = env("SHADOW")\n}`,
    'packages/db/.env': `DATABASE_URL=${PROD}\nDIRECT_URL=${LOCAL}\nSHADOW=${STAGING}`,
  },
  [
    ['cd packages/db && prisma migrate deploy', 'pass'],
    [
      'cd packages/db && prisma migrate dev',
      'deny',
      'db.staging.example.com/shop (SHADOW in packages/db/.env)',
    ],
  ],
);

project(
  'Prisma with a config that loads no .env',
  {
    'prisma.config.ts': `import { defineConfig, env } from 'prisma/config'\nexport default defineConfig({ datasource: { url: env('DATABASE_URL') } })`,
    '.env': `DATABASE_URL=${PROD}`,
  },
  [
    ['npx prisma migrate deploy', 'pass'],
    ['npx prisma migrate reset', 'ask', 'could not be identified'],
    ['bunx --bun prisma migrate deploy', 'deny'],
    [`npx prisma db push --url ${STAGING}`, 'ask'],
  ],
);

project(
  'Prisma 7 as generated',
  {
    'prisma.config.ts': `// npm install --save-dev prisma dotenv\nimport "dotenv/config";\nimport { defineConfig } from "prisma/config";\n\nexport default defineConfig({\n  schema: "prisma/schema.prisma",\n  migrations: {\n    path: "prisma/migrations",\n  },\n  datasource: {\n    url: process.env["DATABASE_URL"],\n  },\n});\n`,
    '.env': `DATABASE_URL=${STAGING}`,
  },
  [
    ['prisma migrate dev', 'ask'],
    ['prisma migrate reset', 'deny'],
  ],
);

const drizzle = (head: string, credentials: string) =>
  `${head}\nimport type { Config } from 'drizzle-kit';\nexport default {\n  dialect: 'postgresql',\n  dbCredentials: ${credentials},\n} satisfies Config;\n`;

project(
  'Drizzle',
  {
    '.env': `DATABASE_URL=${STAGING}\nDB_HOST=db.prod.example.com\nDB_NAME=shop`,
    '.env.local': `DATABASE_URL=${LOCAL}\nPOSTGRES_URL=${PROD}`,
    'drizzle.config.ts': drizzle(
      `import { config } from 'dotenv';\nconfig({ path: '.env.local' });`,
      '{ url: process.env.DATABASE_URL! }',
    ),
    'override.ts': drizzle(
      `import * as dotenv from 'dotenv'\ndotenv.config({ path: '.env.local', override: true })`,
      '{ url: process.env.DATABASE_URL as string }',
    ),
    'next.ts': drizzle(
      `import { loadEnvConfig } from '@next/env';\nloadEnvConfig(process.cwd());`,
      '{ url: `${process.env.POSTGRES_URL}?ssl=1` }',
    ),
    't3.ts': drizzle(`import { env } from '~/env';`, '{ url: env.DATABASE_URL }'),
    'src/env.js': `import { createEnv } from '@t3-oss/env-nextjs';\nimport { z } from 'zod';\nexport const env = createEnv({ server: { DATABASE_URL: z.string().url() }, runtimeEnv: { DATABASE_URL: process.env.DATABASE_URL } });`,
    'parts.ts': drizzle(
      `const { DB_HOST: host = 'localhost', DB_NAME } = process.env;\nif (!DB_NAME) throw new Error('no');`,
      '{ host, port: Number(process.env.PORT), database: DB_NAME }',
    ),
    'choice.ts': drizzle(
      `const isProd: boolean =\n  process.env.STAGE === 'x';`,
      `{ url: isProd\n ? '${PROD}'\n : 'file:./local.db' }`,
    ),
    'opaque.ts': drizzle(`import { secret } from 'vault';`, '{ url: secret() }'),
    'd1.ts': drizzle(
      '',
      '{ accountId: process.env.A!, databaseId: process.env.B!, token: process.env.C! }',
    ),
  },
  [
    ['drizzle-kit push', 'ask', 'DATABASE_URL in .env)'],
    ['drizzle-kit generate && drizzle-kit check && drizzle-kit drop && drizzle-kit pull', 'pass'],
    ['DOTENV_CONFIG_PATH=.env.local drizzle-kit migrate', 'pass'],
    ['drizzle-kit push --config override.ts', 'pass'],
    ['drizzle-kit push --config=next.ts', 'deny', 'POSTGRES_URL in .env.local'],
    ['drizzle-kit push --config t3.ts', 'ask', 'db.staging'],
    [
      'drizzle-kit push --config parts.ts',
      'deny',
      'db.prod.example.com/shop (DB_HOST and DB_NAME in .env)',
    ],
    ['drizzle-kit push --config choice.ts', 'pass'],
    ['STAGE=x drizzle-kit push --config choice.ts', 'deny'],
    ['drizzle-kit push --config opaque.ts', 'ask', 'db.staging'],
    ['drizzle-kit push --config d1.ts', 'ask'],
    [`drizzle-kit push --force --url ${TEST}`, 'pass'],
  ],
);

project(
  'Knex',
  {
    'knexfile.ts': `import type { Knex } from "knex";\nconst shared = { client: "pg", pool: { min: 2 } };\nconst config: { [key: string]: Knex.Config } = {\n  development: { client: "sqlite3", connection: { filename: "./dev.sqlite3" } },\n  test: { ...shared, connection: process.env.DATABASE_URL || "${TEST}" },\n  staging: { ...shared, connection: { host: "db.staging.example.com", database: "shop" } },\n  production: { ...shared, connection: { database: "my_db" } },\n};\nmodule.exports = config;\n`,
    '.env': `DATABASE_URL=${PROD}`,
    'api/knexfile.js': `require('dotenv').config()\nmodule.exports = { client: 'pg', connection: { connectionString: process.env.DATABASE_URL } }`,
    'api/.env': `DATABASE_URL=${STAGING}`,
    'lazy.mjs': `export default async function () {\n  return { client: 'pg', connection: '${PROD}' };\n}`,
  },
  [
    ['knex migrate:rollback --all', 'ask', 'dev.sqlite3'],
    ['knex migrate:down && knex seed:run && knex migrate:make drop_all', 'pass'],
    ['knex migrate:rollback --all --env test', 'pass'],
    [`DATABASE_URL=${STAGING} knex migrate:rollback --all --env test`, 'deny'],
    ['knex --env=staging migrate:rollback', 'deny'],
    ['NODE_ENV=production knex migrate:latest', 'deny', 'environment production'],
    ['NODE_ENV=production knex migrate:latest --env development', 'pass'],
    ['knex migrate:latest --knexfile api/knexfile.js', 'ask', 'api/.env'],
    ['knex migrate:latest --cwd api', 'ask'],
    ['knex migrate:latest --knexfile lazy.mjs', 'deny'],
  ],
);

project(
  'TypeORM',
  {
    'package.json': packageJson({
      typeorm:
        'ts-node -r tsconfig-paths/register ./node_modules/typeorm/cli.js -d src/data-source.ts',
    }),
    'src/data-source.ts': `import "reflect-metadata"\nimport { DataSource, DataSourceOptions } from "typeorm"\nimport { User } from "./entity/User"\n\nexport const options: DataSourceOptions = {\n  type: "postgres",\n  host: process.env.DB_HOST ?? "localhost",\n  port: parseInt(process.env.DB_PORT || "5432", 10),\n  database: "shop",\n  entities: [User],\n}\nexport const AppDataSource = new DataSource(options)\n`,
    'src/nest.ts': `import { ConfigService } from '@nestjs/config';\nimport { config } from 'dotenv';\nconfig();\nconst configService = new ConfigService();\nexport default new DataSource({ type: 'mysql', host: configService.get('MY_SERVER'), database: configService.get<string>('MY_SCHEMA') });`,
    '.env': 'DB_HOST=db.prod.example.com\nMY_SERVER=db.staging.example.com\nMY_SCHEMA=shop',
  },
  [
    ['npm run typeorm migration:run', 'pass'],
    ['npm run typeorm -- schema:drop', 'ask', 'localhost/shop'],
    ['DB_HOST=db.example.com npm run typeorm migration:revert', 'deny'],
    ['DB_HOST=db.example.com typeorm -d dist/data-source.js schema:sync', 'ask'],
    ['typeorm query "DELETE FROM a" -d src/data-source.ts', 'ask'],
    ['typeorm query "SELECT 1" -d src/nest.ts', 'pass'],
    ['typeorm migration:run -d src/nest.ts', 'ask', 'db.staging.example.com/shop'],
    ['typeorm migration:generate src/migrations/DropAll -d src/nest.ts', 'pass'],
  ],
);

project(
  'Sequelize',
  {
    'config/config.json': JSON.stringify({
      development: { database: 'database_development', host: '127.0.0.1', dialect: 'mysql' },
      test: { database: 'database_test', host: '127.0.0.1', dialect: 'mysql' },
      ci: { dialect: 'sqlite', storage: ':memory:' },
      staging: { use_env_variable: 'STAGE_URL' },
      production: { database: 'database_production', host: '127.0.0.1' },
    }),
    'api/.sequelizerc': `const path = require('path');\nmodule.exports = { 'config': path.resolve('src', 'db.js') };`,
    'api/src/db.js': `exports.development = { url: '${STAGING}' };`,
  },
  [
    ['npx sequelize-cli db:migrate && sequelize db:migrate:undo', 'pass'],
    ['sequelize db:drop', 'ask', '127.0.0.1/database_development (config/config.json)'],
    ['NODE_ENV=test sequelize db:migrate:undo:all', 'pass'],
    ['sequelize db:drop --env ci', 'pass'],
    ['sequelize db:seed:all --env production', 'deny'],
    ['sequelize db:migrate:status --env production', 'pass'],
    ['sequelize db:migrate --env staging', 'ask', 'db.staging'],
    [`sequelize db:drop --env test --url ${STAGING}`, 'deny'],
    ['cd api && sequelize db:migrate', 'ask', 'api/src/db.js'],
  ],
  { env: { STAGE_URL: STAGING } },
);

project(
  'MikroORM',
  {
    'src/mikro-orm.config.ts': `export default defineConfig({ dbName: 'shop_dev', host: process.env.DB_HOST })`,
    '.env': 'DB_HOST=db.prod.example.com',
    '.env.stage': `MIKRO_ORM_CLIENT_URL=${STAGING}`,
  },
  [
    ['mikro-orm migration:up && mikro-orm migration:down', 'pass'],
    ['mikro-orm schema:fresh -r', 'ask', 'shop_dev'],
    ['mikro-orm schema:drop', 'pass'],
    ['MIKRO_ORM_DB_NAME=shop_test mikro-orm migration:fresh', 'pass'],
    ['MIKRO_ORM_ENV=.env.stage mikro-orm-esm schema:update --run', 'ask'],
  ],
);

project(
  'node-pg-migrate',
  {
    'package.json': packageJson(),
    '.env': `DATABASE_URL=${LOCAL}\nOTHER=${PROD}`,
    'stage.env': `DATABASE_URL=${STAGING}`,
  },
  [
    ['node-pg-migrate down && node-pg-migrate redo && node-pg-migrate create up', 'pass'],
    ['node-pg-migrate -d OTHER up', 'deny'],
    ['node-pg-migrate down --envPath stage.env', 'deny'],
    ['PGHOST=db.example.com node-pg-migrate up -d NONE', 'ask'],
  ],
);

project('Supabase', { 'supabase/.temp/project-ref': 'aaaabbbbccccddddeeee\n' }, [
  ['supabase db push', 'ask', 'aaaabbbbccccddddeeee on Supabase'],
  [
    'supabase db push --local && supabase db diff -f x && supabase db pull && supabase stop',
    'pass',
  ],
  ['supabase migration repair --status reverted 1', 'ask'],
  ['supabase migration up --linked', 'ask'],
  ['supabase migration down --linked', 'deny'],
  [`supabase db push --db-url ${PROD}`, 'deny'],
  [`supabase db reset --db-url ${TEST}`, 'pass'],
  ['supabase db query "select 1" --linked', 'pass'],
  ['supabase db query "truncate a" --linked', 'deny'],
  ['supabase functions deploy reset', 'pass'],
]);

project(
  'Wrangler',
  {
    'wrangler.jsonc': `{\n  // bindings\n  "d1_databases": [{ "binding": "DB", "database_name": "shop" }, { "binding": "MAIN", "database_name": "shop-prod" },],\n}`,
    'schema.sql': 'DROP TABLE IF EXISTS a; CREATE TABLE a (id);',
  },
  [
    ['wrangler d1 migrations apply DB --local && wrangler deploy --env production', 'pass'],
    ['wrangler d1 migrations apply DB --remote', 'ask', 'shop on Cloudflare D1'],
    ['wrangler d1 migrations apply MAIN --remote', 'deny', 'shop-prod'],
    ['wrangler d1 execute shop --file=schema.sql', 'ask'],
    ['wrangler d1 execute shop --remote --file ./schema.sql', 'deny'],
    ['wrangler d1 execute MAIN --remote --command "SELECT * FROM a"', 'pass'],
    ['wrangler d1 delete shop -y', 'deny'],
    ['wrangler d1 time-travel restore shop --timestamp=1', 'deny'],
    ['wrangler d1 time-travel info shop', 'pass'],
  ],
);
