import { createSandbox, runBash } from '@hooks/kit';
import { parseAddress } from '@hooks/targets';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import pack from '../src/index.ts';
import {
  LOCAL,
  PASSWORD,
  PRISMA_SCHEMA,
  PROD,
  project,
  STAGING,
  TEST,
  url,
  type Row,
} from './support.ts';

type Verdict = Row[1];

function onTarget(address: string, apply: Verdict, rollback: Verdict, destroy: Verdict): Row[] {
  const rows = { status: 'pass', up: apply, rollback, drop: destroy } as const;
  return Object.entries(rows).map(([command, verdict]) => [
    `dbmate -u '${address}' ${command}`,
    verdict,
  ]);
}

const production = (address: string) => onTarget(address, 'deny', 'deny', 'deny');
const remote = (address: string) => onTarget(address, 'ask', 'deny', 'deny');
const local = (address: string) => onTarget(address, 'pass', 'pass', 'ask');
const disposable = (address: string) => onTarget(address, 'pass', 'pass', 'pass');

project('Effect times target', {}, [
  ...[
    PROD,
    url('prd01.example.com', 'a'),
    url('localhost', 'ShopProd'),
    url('localhost', 'prod_test'),
  ].flatMap(production),
  ...[
    STAGING,
    url('10.0.0.5', 'shop_test'),
    url('non-prod.example.com', 'products'),
    url('localhost.example.com', 'a'),
    'postgres:///a?host=/cloudsql/p:r:i',
    'postgres://localhost,b.example.com/a',
  ].flatMap(remote),
  ...[
    LOCAL,
    'postgres://prod:live@127.0.0.1/latest',
    'postgres:///shop?host=/var/run/postgresql',
    'sqlite:db/app.sqlite3',
    '',
  ].flatMap(local),
  ...[TEST, url('[::1]', 'test-shop'), 'sqlite::memory:'].flatMap(disposable),
]);

project(
  'Options',
  {},
  [
    ...production(url('main.example.com', 'shop')),
    ...production(url('ep-prod.neon.tech', 'shop')),
    ...local(url('ep-1.neon.tech', 'shop')),
    ...local(url('localhost', 'live_chat')),
    ...disposable(url('ci.example.com', 'scratch')),
    ...remote(url('ci.example.com', 'shop')),
  ],
  {
    options: {
      production: ['MAIN.example.com'],
      development: ['*.neon.tech', 'live_chat'],
      disposable: ['ci.example.com/scratch'],
    },
  },
);

test.for([
  ['a BOM and CRLF', `\uFEFFDATABASE_URL=${PROD}\r\nA=1\r\n`],
  ['export, spaces and a comment', `export DATABASE_URL = '${PROD}' # was ${LOCAL}\n`],
  ['a # in an unquoted password', 'DATABASE_URL=postgres://a:b/c#d@db.prod.example.com/shop # a@b'],
  ['a later line', `DATABASE_URL=${LOCAL}\n#DATABASE_URL=${TEST}\nDATABASE_URL="${PROD}"`],
  ['a value of several lines', `KEY="a\nDATABASE_URL=${LOCAL}\n"\nDATABASE_URL=${PROD}`],
  ['references', 'H=db.${TIER:-prod}.example.com\nN=shop\nDATABASE_URL=postgres://a@${H}/$N'],
  ['references in a circle', 'A=$B\nB=$A\nDATABASE_URL=postgres://a$A@db.prod.example.com/shop'],
])('reads a .env file with %s', async ([, text]) => {
  const box = createSandbox({ name: 'my shöp', files: { '.env': text! } });
  expect((await runBash(pack, 'dbmate up', { box }))?.text).toContain(
    'changes db.prod.example.com/shop (DATABASE_URL in .env)',
  );
});

project(
  'Files that cannot be read',
  {
    'prisma/schema.prisma': PRISMA_SCHEMA,
    '.env': Buffer.from(`\uFEFFDATABASE_URL=${PROD}`, 'utf16le'),
    'config/config.json': '{ "development": { host: localhost } }',
    'big.sql': 'SELECT 1;\n'.repeat(900_000),
    'config/database.yml': `development:\n  password: "${PASSWORD}\n bad: [`,
    'knexfile.js': `module.exports = ${'['.repeat(5000)}${']'.repeat(5000)}`,
  },
  [
    ['prisma migrate deploy', 'ask', '.env cannot be read as UTF-8 text'],
    [
      'source .env; psql "$DATABASE_URL" -c "insert into a values (1)"',
      'ask',
      '.env cannot be read',
    ],
    ['prisma migrate status', 'pass'],
    ['rails db:migrate', 'ask', 'config/database.yml is not valid YAML'],
    ['knex migrate:latest', 'ask', 'too deeply nested'],
    ['sequelize db:migrate', 'ask', 'config/config.json is not valid JSON'],
    ['psql shop -f big.sql', 'ask', 'big.sql is past the limit of 4 MB'],
    ['psql shop < big.sql', 'ask', 'past the limit'],
    ['cat big.sql | docker exec -i db psql shop', 'ask', 'past the limit'],
    ['psql shop_test -f big.sql', 'pass'],
  ],
);

test('no password changes, or shows in, what an address names', () => {
  const password = fc.string({
    unit: fc.constantFrom(...'ab1@:/?#&;=%$ ,[]()'.split('')),
    maxLength: 12,
  });
  const shapes = [
    (secret: string) => `postgres://app:${secret}@db.example.com:5432/shop?sslmode=require`,
    (secret: string) => `app:${secret}@tcp(db.example.com:3306)/shop`,
    (secret: string) => `jdbc:mysql://db.example.com/shop?user=a@b&password=${secret}`,
    (secret: string) => `host=db.example.com password='${secret}' dbname=shop`,
    (secret: string) => `Server=db.example.com,1433;Password="${secret}";Database=shop`,
  ];
  const property = fc.property(fc.constantFrom(...shapes), password, (shape, secret) => {
    const { port } = parseAddress(shape('plain'));
    expect(parseAddress(shape(secret))).toEqual({ host: 'db.example.com', port, database: 'shop' });
  });
  fc.assert(property, { seed: 4, numRuns: 3000 });
});

test('no config, however broken, makes the reading throw', async () => {
  const pieces =
    `module.exports DATABASES = { } [ ] ( ) , : ? . ... => || ' " \` \${ if else do end def class import from export default return a process.env env`.split(
      ' ',
    );
  const source = fc
    .array(fc.constantFrom(...pieces, '\n', '\n  '), { maxLength: 30, size: 'max' })
    .map((parts) => parts.join(' '));
  const box = createSandbox();
  const property = fc.asyncProperty(source, async (text) => {
    box.write({
      'knexfile.js': text,
      'a.py': text,
      'config/dev.exs': text,
      'atlas.hcl': text,
      'config/database.php': text,
    });
    const command =
      'knex migrate:up; django-admin migrate --settings a; mix ecto.migrate; atlas migrate apply --env a; php artisan migrate';
    expect((await runBash(pack, command, { box }))?.text ?? 'does not parse').toContain(
      'does not parse',
    );
  });
  await fc.assert(property, { seed: 4, numRuns: 300 });
});
