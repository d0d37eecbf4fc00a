import { LOCAL, packageJson, PROD, project, STAGING, TEST } from './support.ts';

const pg = (sql: string) =>
  `node -e "new (require('pg').Pool)({connectionString: process.env.DATABASE_URL}).query('${sql}')"`;
const python = (code: string) => `python3 - <<'EOF'\n${code}\nEOF`;

project('One-liners', { '.env': `DATABASE_URL=${PROD}\nOTHER_URL=${STAGING}\n`, 'shop.db': 'x' }, [
  [pg('DELETE FROM orders'), 'deny', 'DELETE without WHERE through node'],
  [pg('INSERT INTO a VALUES (1)'), 'deny'],
  [pg('SELECT count(*) FROM orders'), 'pass'],
  [`DATABASE_URL=${LOCAL} ${pg('TRUNCATE orders')}`, 'ask'],
  [`DATABASE_URL=${TEST} ${pg('TRUNCATE orders')}`, 'pass'],
  [`npx tsx -e "import { prisma } from './db'; await prisma.user.deleteMany()"`, 'deny'],
  [`npx tsx -e "import { prisma } from './db'; await prisma.user.findMany()"`, 'pass'],
  [`DATABASE_URL=${LOCAL} bun -e "await prisma.user.deleteMany({ where: { id: 1 } })"`, 'pass'],
  [`node -e "require('./db').knex('users').truncate()"`, 'deny'],
  [`echo "await db.delete(users)" > wipe.ts && bun run wipe.ts`, 'deny'],
  [`php -r '$pdo = new PDO(getenv("DATABASE_URL")); $pdo->exec("DROP TABLE a");'`, 'deny'],
  [`ruby -r pg -e 'PG.connect(ENV["DATABASE_URL"]).exec("TRUNCATE a")'`, 'deny'],
  [python('from app.db import Base, engine\nBase.metadata.drop_all(engine)'), 'deny'],
  [
    python(
      'c = psycopg.connect(os.environ["OTHER_URL"])\nc.execute("UPDATE a SET b = 1 WHERE id = 2")',
    ),
    'ask',
    'OTHER_URL',
  ],
  [
    python('c = psycopg.connect(host="localhost", dbname="shop_test")\nc.execute("DROP TABLE a")'),
    'pass',
  ],
  [
    python('import sqlite3\nsqlite3.connect("shop.db").execute(f"DELETE FROM {name}")'),
    'ask',
    'shop.db',
  ],
  [python('import sqlite3\nsqlite3.connect(":memory:").execute("DROP TABLE a")'), 'pass'],
  [
    python(
      `# Don't run db.execute("DROP TABLE a")\ns = s.replace('''db.execute("DROP TABLE a")''', "")`,
    ),
    'pass',
  ],
  [
    python('import psycopg\nc.execute("SELECT 1")\nprint("Start of the list", "Set it up")'),
    'pass',
  ],
]);

const laravel = (more: Record<string, string>) => ({
  artisan: '',
  '.env': 'APP_ENV=local\nDB_CONNECTION=mysql\nDB_HOST=127.0.0.1\nDB_DATABASE=shop\n',
  'phpunit.xml': `<phpunit><php><env name="APP_ENV" value="testing"/>
    <!-- <env name="DB_DATABASE" value=":memory:"/> --></php></phpunit>`,
  'tests/Feature/CartTest.php': '<?php\nclass CartTest {\n    use RefreshDatabase;\n}\n',
  ...more,
});
const inMemory =
  '<env name="DB_CONNECTION" value="sqlite"/><env name="DB_DATABASE" value=":memory:"/>';

project(
  'Laravel with no test database',
  laravel({ 'check.php': "<?php\nArtisan::call('migrate:fresh');" }),
  [
    ['php artisan test', 'ask', 'RefreshDatabase'],
    ['vendor/bin/phpunit --filter Cart', 'ask'],
    ['./vendor/bin/pest', 'ask'],
    ['vendor/bin/phpunit --version', 'pass'],
    ['DB_DATABASE=shop_test php artisan test', 'pass'],
    ['php artisan tinker check.php', 'ask'],
    [`php artisan tinker --execute "DB::delete('delete from users')"`, 'ask'],
  ],
);
project('Laravel with its own', laravel({ 'phpunit.xml': inMemory }), [
  ['php artisan test', 'pass'],
]);
project(
  'Laravel with .env.testing',
  laravel({ '.env.testing': 'DB_HOST=127.0.0.1\nDB_DATABASE=scratch\n' }),
  [['php artisan test', 'pass']],
);
project(
  'Laravel with a cached config',
  laravel({
    'phpunit.xml': inMemory,
    'bootstrap/cache/config.php':
      "<?php return ['database' => ['default' => 'mysql', 'connections' => ['mysql' => ['host' => 'localhost', 'database' => 'shop']]]];",
  }),
  [['php artisan test', 'ask']],
);
project(
  'Laravel that only imports the trait',
  laravel({
    'tests/Feature/CartTest.php': '<?php\nuse Illuminate\\Foundation\\Testing\\RefreshDatabase;\n',
  }),
  [['php artisan test', 'pass']],
);

const node = (more: Record<string, string> = {}) => ({
  'package.json': packageJson({ test: 'vitest run' }),
  '.env': `DATABASE_URL=${PROD}\n`,
  ...more,
});
const setups: Record<string, [Record<string, string>, 'pass' | 'ask']> = {
  nothing: [{}, 'ask'],
  'no loader of .env': [{ 'package.json': '{"scripts":{"test":"jest"}}' }, 'pass'],
  'a remote database': [{ '.env': `DATABASE_URL=${STAGING}\n` }, 'pass'],
  'an .env.test that nothing loads': [{ '.env.test': `DATABASE_URL=${TEST}\n` }, 'ask'],
  'an .env.test': [
    { '.env.test': `DATABASE_URL=${TEST}\n`, 'test/setup.ts': "config({ path: '.env.test' });" },
    'pass',
  ],
  'a config': [
    { 'vitest.config.ts': `export default { test: { env: { DATABASE_URL: '${LOCAL}' } } };` },
    'pass',
  ],
  'a computed address': [
    { 'test/setup.ts': 'process.env.DATABASE_URL = container.uri();' },
    'pass',
  ],
  'a commented address': [{ 'test/setup.ts': `// process.env.DATABASE_URL = '${TEST}';` }, 'ask'],
  'a setup that only reads it': [
    { 'test/setup.ts': 'const DATABASE_URL = process.env.DATABASE_URL;' },
    'ask',
  ],
  'a variable of its own': [
    {
      '.env': `DATABASE_URL=${PROD}\nTEST_DATABASE_URL=${TEST}\n`,
      'src/db.ts': 'process.env.TEST_DATABASE_URL',
    },
    'pass',
  ],
};
for (const [name, [files, verdict]] of Object.entries(setups))
  project(`Tests with ${name}`, node(files), [['npm test', verdict]]);

project(
  'Test runners',
  node({ '.env.test': `DATABASE_URL=${TEST}\n`, 'tests/test_settings_migration.py': '' }),
  [
    [
      'node --env-file=.env --test',
      'ask',
      'Running the tests can change or empty db.prod.example.com/shop',
    ],
    ['node --env-file=.env.test --test', 'pass'],
    ['dotenv -e .env.test -- jest', 'pass'],
    ['bun test', 'pass'],
    ['npx nx test api', 'ask'],
    ['uv run python -m pytest -q', 'ask'],
    ['pytest --collect-only', 'pass'],
    ['python3 tests/test_settings_migration.py', 'pass'],
    ['npm run build', 'pass'],
  ],
);

project(
  'Rails tests',
  { 'config/database.yml': 'development:\n  database: shop_dev\ntest:\n  database: shop_test\n' },
  [
    ['bin/rails test', 'pass'],
    [`DATABASE_URL=${PROD} bundle exec rspec`, 'deny'],
    [`DATABASE_URL=${LOCAL} bin/rails test`, 'ask'],
  ],
);

project('Django tests', { 'manage.py': '', '.env': `DATABASE_URL=${PROD}\n` }, [
  ['python manage.py test', 'pass'],
]);
