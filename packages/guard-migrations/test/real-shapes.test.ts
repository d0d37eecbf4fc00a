import {
  LOCAL,
  packageJson,
  PASSWORD,
  PRISMA_SCHEMA,
  PROD,
  project,
  STAGING,
  TEST,
  url,
} from './support.ts';

const NEUTRAL = url('ep-1.neon.tech', 'neondb');

project(
  'Variables from the shell',
  {
    'prisma/schema.prisma': PRISMA_SCHEMA,
    '.env': `DATABASE_URL=${LOCAL}`,
    '.env.production': `# main\nDATABASE_URL="${NEUTRAL}"\n`,
    '.env.qa': `DATABASE_URL=${STAGING}\n`,
  },
  [
    [
      'set -a; . ./.env.production; set +a; prisma migrate deploy',
      'deny',
      'DATABASE_URL in .env.production',
    ],
    ['source .env.qa && prisma migrate deploy', 'pass'],
    ['env $(cat .env.qa | xargs) npx prisma migrate deploy', 'ask', '.env.qa'],
    ['cp .env.qa .env && prisma migrate reset', 'deny'],
    [`echo "DATABASE_URL=${PROD}" >> .env && prisma db push`, 'deny'],
    ['DATABASE_URL=$(heroku config:get DATABASE_URL -a shop-production) prisma db push', 'deny'],
    ['DATABASE_URL=$(./print-url) prisma db push', 'pass'],
    ['DATABASE_URL=$PROD_DATABASE_URL prisma db push', 'deny', '$PROD_DATABASE_URL'],
    [`export DATABASE_URL=${PROD}; unset DATABASE_URL; prisma db push`, 'pass'],
    ['node --env-file=.env.qa node_modules/.bin/prisma db push', 'ask'],
    ['uv run --env-file .env.qa python scripts/migrate.py', 'ask', '.env.qa'],
    [`npx cross-env DATABASE_URL=${STAGING} prisma db push`, 'ask'],
    ['for db in shop_test shop; do dropdb "$db"; done', 'ask'],
    ['sudo -u postgres psql -c "drop database shop_test"', 'pass'],
    ['cat > notes.md <<EOF\nprisma migrate reset\nEOF', 'pass'],
    ['which psql prisma; man dropdb; command -v mysql; echo psql -c "drop table a"', 'pass'],
    [
      'psql --version; mysql --version; redis-cli --version; mongosh --version; sqlite3 --version',
      'pass',
    ],
  ],
);

project(
  'An inherited address beats .env',
  { 'prisma/schema.prisma': PRISMA_SCHEMA, '.env': `DATABASE_URL=${LOCAL}` },
  [
    ['prisma migrate dev', 'deny', 'DATABASE_URL in the environment'],
    ['psql $DATABASE_URL -c "delete from a where b"', 'deny', 'DATABASE_URL in the environment'],
    ['env -u DATABASE_URL prisma migrate dev', 'pass'],
    ['DATABASE_URL=$LIVE_URL prisma db push', 'deny', 'LIVE_URL'],
    ['psql -c "create table a ()"', 'pass'],
    ['rails db:create RAILS_ENV=test', 'deny'],
    ['doppler run -c dev -- prisma migrate dev', 'pass'],
  ],
  { env: { DATABASE_URL: PROD, LIVE_URL: NEUTRAL, NODE_ENV: 'production' } },
);

project(
  'JavaScript as people write it',
  {
    '.env': `DB_HOST=db.example.com\nDB_NAME=shop\nDATABASE_URL=${STAGING}`,
    '.env.test': `DATABASE_URL=${TEST}`,
    'by-env.js': `const path = require('path');\nconst env = process.env.NODE_ENV || 'development';\nrequire('dotenv').config({ path: path.resolve(__dirname, env === 'test' ? \`.env.\${env}\` : '.env') });\nmodule.exports = { [env]: { connection: process.env.DATABASE_URL } };`,
    'helper.js': `require('dotenv/config');\nfunction forDatabase(database) {\n  return { client: 'pg', connection: { host: process.env.DB_HOST, database } };\n}\nmodule.exports = { development: forDatabase('shop'), test: { connection: { database: 'shop_test' } } };`,
    'imported.ts': `import settings from './src/config';\nexport default { client: 'pg', connection: settings.database.url };`,
    'src/config/index.ts': `import dotenv from 'dotenv';\ndotenv.config();\ninterface Settings { database: { url: string } }\nconst settings: Settings = Object.freeze({ database: { url: required('DATABASE_URL') } });\nfunction required(name: string): string {\n  return process.env[name] as string;\n}\nexport default settings;`,
    'branches.js': `let connection\nif (process.argv.includes('--far')) {\n  connection = '${STAGING}'\n} else {\n  connection = '${LOCAL}'\n}\nmodule.exports = { connection }`,
    'switched.js': `module.exports = { development: { connection: () => ({ host: 'db.example.com' }) } }`,
    'merged.js': `const base = require('./base.json');\nmodule.exports = { development: Object.assign({}, base, { debug: /a'b/.test('x') }) }`,
    'base.json': JSON.stringify({ connection: { host: 'db.example.com', password: PASSWORD } }),
    'broken.json': `{ "development": { "host": "db.example.com", `,
  },
  [
    ['knex migrate:latest --knexfile by-env.js', 'ask'],
    ['NODE_ENV=test knex migrate:rollback --all --knexfile by-env.js', 'pass'],
    ['knex migrate:latest --knexfile helper.js', 'ask', 'db.example.com/shop'],
    ['knex migrate:rollback --all --env test --knexfile helper.js', 'pass'],
    ['knex migrate:latest --knexfile imported.ts', 'ask', 'db.staging'],
    ['knex migrate:latest --knexfile branches.js', 'ask', 'db.staging'],
    ['knex migrate:latest --knexfile switched.js', 'ask', 'db.example.com (switched.js)'],
    ['knex migrate:latest --knexfile merged.js', 'ask', 'base.json'],
    [`knex migrate:latest --knexfile merged.js --connection ${LOCAL}`, 'pass'],
    ['sequelize db:migrate --config broken.json', 'ask'],
  ],
);

project(
  'Python as people write it',
  {
    'backend/manage.py': 'os.environ.setdefault("DJANGO_SETTINGS_MODULE", "live_chat.settings")',
    'backend/live_chat/settings.py': `import os\nimport dotenv\nfrom urllib.parse import urlparse\n\ndotenv.load_dotenv()\nDEBUG = os.getenv("DEBUG", "False") == "True"\n\nif DEBUG:\n\tDATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": "db.sqlite3"}}\nelif "RDS_HOSTNAME" in os.environ:\n\tDATABASES = {"default": {"HOST": os.environ["RDS_HOSTNAME"], "NAME": f"{os.getenv('APP', 'chat')}_db"}}\nelse:\n\tparts = urlparse(os.getenv("DATABASE_URL"))\n\tDATABASES = {"default": {"NAME": parts.path.replace("/", ""), "HOST": parts.hostname}}\n\ntry:\n\tfrom .local_settings import *\nexcept ImportError:\n\tpass\n`,
    '.env': `DATABASE_URL=${STAGING}`,
    'alembic.ini': `[alembic]\nscript_location = alembic\nsqlalchemy.url = ${PROD}`,
    'alembic/env.py':
      'from app.database import Base\nasync def run():\n    connectable = async_engine_from_config(config.get_section("alembic"))\nasyncio.run(run())\n',
    'app/database.py': 'engine = create_engine("sqlite:///app.db")\n',
    'stock.ini':
      '[alembic]\nscript_location = stock\nsqlalchemy.url = driver://user:pass@localhost/dbname',
    'stock/env.py':
      'import os\nconfig.set_main_option("sqlalchemy.url", os.environ["DATABASE_URL"])\n',
  },
  [
    ['DEBUG=True python backend/manage.py migrate', 'pass'],
    [
      'RDS_HOSTNAME=db.example.com python backend/manage.py migrate',
      'ask',
      'db.example.com/chat_db',
    ],
    ['cd backend && python manage.py migrate', 'ask', 'db.staging.example.com/shop'],
    ['alembic upgrade head', 'deny'],
    ['alembic -c stock.ini upgrade head', 'pass'],
    ['pipenv run alembic -c stock.ini upgrade head', 'ask'],
  ],
);

project(
  'A monorepo',
  {
    'package.json': packageJson({ 'db:push': 'pnpm -F db push' }, { workspaces: ['packages/*'] }),
    'pnpm-workspace.yaml': 'packages:\n  - packages/*\n',
    'packages/db/package.json': packageJson(
      { push: 'pnpm with-env drizzle-kit push', 'with-env': 'dotenv -e ../../.env --' },
      { name: 'db' },
    ),
    'packages/db/drizzle.config.ts': `if (!process.env.POSTGRES_URL) {\n  throw new Error("Missing");\n}\nconst url = process.env.POSTGRES_URL.replace(":6543", ":5432");\nexport default { dbCredentials: { url } };`,
    '.env': `POSTGRES_URL=${STAGING}`,
  },
  [
    ['pnpm db:push', 'ask', 'POSTGRES_URL in .env'],
    ['npm run push -w db -- --force', 'deny'],
  ],
);

project(
  'Injected variables beat a framework default',
  { artisan: '', 'config/database.yml': 'development:\n  database: shop_test\n  host: localhost' },
  [
    ['railway run php artisan migrate:fresh', 'deny'],
    ['railway run rails db:drop', 'deny'],
    ['railway run psql -h localhost -c "create table a ()"', 'pass'],
  ],
);
