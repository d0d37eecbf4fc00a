import { mkdirSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { createSandbox, type Files, type Sandbox } from '@hooks/kit';

const json = (value: object) => `${JSON.stringify(value, null, 2)}\n`;
const filled = (paths: string, text: string): Files =>
  Object.fromEntries(paths.split(/\s+/).map((path) => [path, text]));

/** Publishes main to a bare remote beside the project, and starts a branch that tracks its own. */
function withRemote(box: Sandbox, branch: string) {
  const remote = join(box.home, 'remote.git');
  box.git('init', '-q', '--bare', remote);
  box.git('remote', 'add', 'origin', remote);
  box.git('push', '-qu', 'origin', 'main');
  box.git('remote', 'set-head', 'origin', 'main');
  box.git('switch', '-qc', branch);
  box.git('commit', '-q', '--allow-empty', '-m', 'chore: start the branch');
  box.git('push', '-qu', 'origin', branch);
  return box;
}

/** A pnpm workspace with a Vue app in a subfolder, installed and built. */
export function monorepo() {
  const box = createSandbox({
    git: true,
    name: 'shop',
    files: {
      '.gitignore': 'node_modules\ndist\ncoverage\n.turbo\n*.log\n*.tsbuildinfo\n.env\n*.local\n',
      '.prettierrc': '{ "singleQuote": true }\n',
      '.env.example': 'DATABASE_URL=\nVITE_API_URL=\n',
      '.npmrc': 'auto-install-peers=true\n',
      '.github/workflows/ci.yml': 'on: push\n',
      'README.md': '# Shop\n',
      'CLAUDE.md': 'Amounts are in cents.\n',
      'pnpm-workspace.yaml': 'packages:\n  - apps/*\n  - packages/*\n',
      'pnpm-lock.yaml': "lockfileVersion: '9.0'\n",
      'package.json': json({
        private: true,
        type: 'module',
        scripts: {
          test: 'node --test packages/cart/test/cart.test.js',
          build: 'pnpm -r build',
          clean: 'pnpm -r clean && rm -rf .turbo coverage',
          codegen: 'node scripts/codegen.js',
          format: 'prettier --write .',
          lint: 'eslint .',
        },
        devDependencies: { prettier: '^3.0.0' },
      }),
      'scripts/codegen.js': `import { writeFileSync } from 'node:fs';

writeFileSync('apps/web/src/routes.js', 'export const routes=["/","/cart"]');
`,
      'apps/web/package.json': json({
        name: 'web',
        scripts: { dev: 'vite', build: 'vue-tsc -b && vite build', clean: 'rimraf dist' },
      }),
      'apps/web/.env.development': 'VITE_API_URL=http://localhost:3000\n',
      'apps/web/index.html': '<div id="app"></div>\n',
      'apps/web/vite.config.js': 'export default { envPrefix: "VITE_" };\n',
      'apps/web/src/main.js': 'export const api = import.meta.env.VITE_API_URL;\n',
      'apps/web/src/App.vue': '<template>\n  <h1>Shop</h1>\n</template>\n',
      'apps/web/src/components/Cart.vue': '<template>\n  <p>Cart</p>\n</template>\n',
      'apps/web/src/components/Old.vue': '<template>\n  <p>Old</p>\n</template>\n',
      'apps/api/package.json': json({
        name: 'api',
        scripts: { 'db:migrate': 'prisma migrate dev', clean: 'rm -rf dist' },
      }),
      'apps/api/prisma/schema.prisma':
        'datasource db {\n  provider = "postgresql"\n  url = env("DATABASE_URL")\n}\n',
      'apps/api/prisma/migrations/20260101000000_init/migration.sql': 'CREATE TABLE a (id int);\n',
      'apps/api/src/server.js': 'export const port = process.env.PORT;\n',
      'packages/cart/package.json': json({
        name: 'cart',
        type: 'module',
        scripts: { build: 'rm -rf dist && tsc', clean: 'rm -rf dist *.tsbuildinfo' },
      }),
      'packages/cart/src/cart.js':
        'export const total = (prices) => prices.reduce((a, b) => a + b, 0);\n',
      'packages/cart/test/cart.test.js': `import assert from 'node:assert';
import { test } from 'node:test';
import { total } from '../src/cart.js';

test('adds up', () => assert.equal(total([1, 2]), 3));
`,
    },
  });
  box.write({
    'apps/api/.env': 'DATABASE_URL=postgresql://shop:shop@localhost:5432/shop_dev\nPORT=3000\n',
    'apps/web/.env.local': 'VITE_API_URL=http://localhost:3001\n',
    ...filled(
      `apps/web/dist/index.html apps/web/dist/assets/index.js apps/web/node_modules/.vite/deps.json
      packages/cart/dist/cart.js packages/cart/tsconfig.tsbuildinfo coverage/lcov.info
      .turbo/cache/a node_modules/vue/index.js node_modules/.cache/a dev.log`,
      '\n',
    ),
  });
  const prettier = dirname(createRequire(import.meta.url).resolve('prettier/package.json'));
  symlinkSync(prettier, box.path('node_modules/prettier'), 'junction');
  return withRemote(box, 'feat/tax');
}

/** A Python service with Alembic migrations, a Compose stack and a local .env. */
export function service() {
  const box = createSandbox({
    git: true,
    name: 'billing',
    files: {
      '.gitignore': '.env\n.venv\n__pycache__\n.*_cache\n.coverage\nhtmlcov\ndist\n*.egg-info\n',
      '.env.example': 'DATABASE_URL=\nSECRET_KEY=\n',
      'README.md': '# Billing\n',
      'pyproject.toml': '[project]\nname = "billing"\n',
      'requirements.txt': 'alembic\nfastapi\n',
      Dockerfile: 'FROM python:3.12\n',
      Makefile: `test:
\t@python3 -m unittest discover -s tests
migrate:
\talembic upgrade head
clean:
\tfind . -name __pycache__ -type d -exec rm -rf {} +
\trm -rf .pytest_cache .coverage htmlcov dist *.egg-info
`,
      'compose.yaml': `services:
  db:
    image: postgres:17
    environment: { POSTGRES_DB: billing }
    ports: ['5432:5432']
    volumes: ['data:/var/lib/postgresql/data']
  redis:
    image: redis:7
  api:
    build: .
    env_file: .env
volumes:
  data:
`,
      'alembic.ini': '[alembic]\nscript_location = migrations\n',
      'migrations/env.py':
        'import os\nfrom alembic import context\n\ncontext.config.set_main_option("sqlalchemy.url", os.environ["DATABASE_URL"])\n',
      'migrations/versions/0001_invoices.py': 'revision = "0001"\ndown_revision = None\n',
      'app/__init__.py': '',
      'app/config.py': 'import os\n\nURL = os.environ.get("DATABASE_URL")\n',
      'app/invoice.py': 'def total(lines):\n    return sum(lines)\n',
      'app/legacy.py': 'RATE = 1\n',
      'scripts/seed.py': 'print("seeded")\n',
      'tests/test_invoice.py': `import unittest

from app.invoice import total


class Totals(unittest.TestCase):
    def test_adds_up(self):
        self.assertEqual(total([1, 2]), 3)
`,
    },
  });
  box.write({
    '.env': 'DATABASE_URL=postgresql://billing:billing@localhost:5432/billing\nSECRET_KEY=dev\n',
    ...filled(
      `.venv/pyvenv.cfg .venv/bin/activate .venv/lib/site-packages/a/__pycache__/a.pyc .coverage
      app/__pycache__/invoice.pyc .pytest_cache/README.md .ruff_cache/a .mypy_cache/a
      htmlcov/index.html dist/billing.whl billing.egg-info/PKG-INFO`,
      '\n',
    ),
  });
  return withRemote(box, 'feat/due-dates');
}

/** Notes, data and a few scripts, with no git. */
export function plainFolder() {
  const box = createSandbox({
    name: 'Q3 report',
    files: {
      'notes.md': '# Notes\n\nSales rose.\n',
      'report.md': '# Report\n',
      'data/sales.csv': 'region,amount\nnorth,3\nsouth,4\n',
      'data/costs.csv': 'region,amount\nnorth,1\n',
      'data/sales 2025.csv': 'region,amount\nnorth,2\n',
      'sum.js': "console.log('7');\n",
      'analyse.py': 'print(7)\n',
      'site/index.html': '<h1>Report</h1>\n',
      ...filled('out/summary.json photos/a.png photos/b.png photos/.DS_Store .DS_Store', '\n'),
      ...filled('__pycache__/analyse.pyc run.log', '\n'),
    },
  });
  mkdirSync(join(box.home, 'Downloads'));
  box.write({ '../../Downloads/export.csv': 'a,b\n', '../../.zshrc': '\n' });
  return box;
}

/** A built JavaScript library, with the folders that published packages' scripts speak of. */
export function library() {
  const outputs = `dist lib build esm cjs es umd types out coverage .nyc_output .tshy .cache tmp
    node_modules`.split(/\s+/);
  const box = createSandbox({
    git: true,
    name: 'library',
    files: {
      '.gitignore': `${outputs.join('\n')}\n*.tgz\n*.tsbuildinfo\n*.log\n`,
      'package.json': '{}\n',
      Makefile: '\n',
      ...filled(
        `README.md CHANGELOG.md LICENSE index.js tsconfig.json src/index.ts src/util.ts bin/cli.js
        test/index.js test/fixtures/a.json docs/index.md examples/basic.js scripts/build.js`,
        '\n',
      ),
    },
  });
  for (const folder of outputs)
    box.write(filled(`${folder}/index.js ${folder}/index.d.ts ${folder}/index.js.map`, '\n'));
  box.write(filled('library-1.0.0.tgz tsconfig.tsbuildinfo', '\n'));
  // Each package's own manifest and Makefile take their place, and count as committed.
  box.git('update-index', '--assume-unchanged', 'package.json', 'Makefile');
  return withRemote(box, 'fix/types');
}
