import { execSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import type { Files, Sandbox } from '@hooks/kit';
import { expect, test } from 'vitest';
import { checkout } from '../support/index.ts';
import { lacks, projectOf, turn, withOptions } from './support.ts';

const sh = (box: Sandbox, command: string) =>
  execSync(command, { cwd: box.project, env: box.env, stdio: 'pipe' });
const commit = (box: Sandbox) => sh(box, 'git add -A && git commit -qm More --allow-empty');

const testOf = (name: string, condition: string) =>
  `require('node:test')('${name}', () => require('assert').ok(${condition}));\n`;

function monorepo(root: object, range: string, more: Files = {}) {
  const member = (name: string, dependencies = {}) =>
    JSON.stringify({ name, version: '1.0.0', scripts: { test: 'node --test' }, dependencies });
  return projectOf({
    'package.json': JSON.stringify({ name: 'shop', private: true, ...root }),
    'packages/ui/package.json': '{"name": "@shop/ui", "version": "1.0.0"}',
    'packages/ui/index.js': 'exports.button = 1;',
    'packages/tax/package.json': member('tax'),
    'packages/tax/a.test.js': `require('fs').writeFileSync(__dirname + '/../../../tax-ran', '');`,
    'apps/web/package.json': member('web', { '@shop/ui': range }),
    'apps/web/a.test.js':
      testOf('has a button', "require('@shop/ui').button") + testOf('is old', 'false'),
    ...more,
  });
}
const WORKSPACES = { workspaces: ['packages/*', 'apps/*'] };
const PNPM = { 'pnpm-workspace.yaml': 'packages: [packages/*, apps/*]\n' };
const TURBO = { 'turbo.json': '{"tasks": {"test": {}}}' };

test.for([
  { name: 'pnpm and turbo', needs: 'pnpm -v', label: 'turbo run test --filter=web' },
  { name: 'pnpm', needs: 'pnpm -v', label: '`pnpm test` in apps/web' },
  { name: 'npm', needs: 'npm -v', label: '`npm test` in apps/web' },
  { name: 'npm and nx', needs: 'which nx', label: 'nx affected' },
])(
  '$name: a rename fails its dependent, although a link leads to the live tree',
  async ({ name, needs, label }, { skip }) => {
    skip(lacks(needs), `needs ${needs}`);
    const version = name.includes('pnpm') && execSync('pnpm -v', { cwd: '/' }).toString().trim();
    const box = version
      ? monorepo({ packageManager: `pnpm@${version}` }, 'workspace:*', {
          ...PNPM,
          ...(name.includes('turbo') && TURBO),
        })
      : monorepo(WORKSPACES, '*', name.includes('nx') ? { 'nx.json': '{}' } : {});
    Object.assign(box.env, {
      TURBO_TELEMETRY_DISABLED: '1',
      npm_config_manage_package_manager_versions: 'false',
    });
    sh(box, version ? 'pnpm install --offline' : 'npm install --offline --no-audit');
    if (name.includes('turbo'))
      box.env['PATH'] = `${join(checkout, 'node_modules/.bin')}:${box.env['PATH']}`;
    if (name.includes('nx')) {
      mkdirSync(box.path('node_modules'), { recursive: true });
      symlinkSync(
        join(execSync('which nx').toString().trim(), '../../nx'),
        box.path('node_modules/nx'),
      );
    }
    commit(box);
    const { model, user } = await turn(box, { 'packages/ui/index.js': 'exports.knob = 1;' });
    expect(model).toContain(label);
    expect(model).toContain('has a button');
    expect(model).not.toContain('is old');
    expect(user).toMatch(/already failed.*is old/);
    expect(box.exists('../tax-ran')).toBe(false);
  },
);

const pyproject = (name: string, rest = '') =>
  `[build-system]\nrequires = ["uv_build"]\nbuild-backend = "uv_build"\n[project]\nname = "${name}"\nversion = "1"\n${rest}`;
const PYTHON_TESTS = `import unittest, shop
class Cart(unittest.TestCase):
    def test_total(self): self.assertEqual(shop.total, 4)
    def test_old(self): self.assertTrue(False)
`;

test.for(['.venv', '../elsewhere'])(
  'a package installed as editable in %s: old and new are told apart',
  async (venv, { skip }) => {
    skip(lacks('uv --version'), 'needs uv');
    const box = projectOf({
      ...withOptions({ checks: ['python -m unittest discover tests'] }),
      'pyproject.toml': pyproject('shop'),
      'src/shop/__init__.py': 'total = 4',
      'tests/test_cart.py': PYTHON_TESTS,
    });
    sh(box, `uv venv --offline ${venv} && uv pip install --offline --python ${venv} -e .`);
    box.env['PATH'] = `${box.path(`${venv}/bin`)}:${box.env['PATH']}`;
    const { model, user } = await turn(box, { 'src/shop/__init__.py': 'total = 33' });
    expect(model).toMatch(/✗ test_total[^]*33 != 4/);
    expect(model).not.toContain('test_old');
    expect(user).toMatch(/already failed.*test_old/);
  },
);

test('uv: the dependent member is tested', async ({ skip }) => {
  skip(
    lacks('uv --version && /usr/bin/python3 -m pytest --version'),
    "needs uv and the system's pytest",
  );
  const box = projectOf({
    'pyproject.toml':
      '[tool.uv.workspace]\nmembers = ["libs/*"]\n[tool.uv.sources]\nshop = { workspace = true }\n',
    'libs/shop/pyproject.toml': pyproject('shop'),
    'libs/shop/src/shop/__init__.py': 'total = 4',
    'libs/api/pyproject.toml': pyproject('api', 'dependencies = ["shop"]'),
    'libs/api/src/api/__init__.py': '',
    'libs/api/tests/test_cart.py': PYTHON_TESTS,
  });
  box.env['UV_OFFLINE'] = '1';
  sh(box, 'uv venv --python /usr/bin/python3 --system-site-packages && uv sync --all-packages');
  commit(box);
  const { model, user } = await turn(box, { 'libs/shop/src/shop/__init__.py': 'total = 33' });
  expect(model).toMatch(/in libs\/api failed[^]*test_total/);
  expect(user).toMatch(/already failed.*test_old/);
  expect(sh(box, '.venv/bin/python -c "import shop; print(shop.total)"').toString()).toBe('33\n');
});

const crate = (name: string, rest = '') =>
  `[package]\nname = "${name}"\nversion = "0.1.0"\nedition = "2021"\n${rest}`;

test.for([
  {
    needs: 'cargo --version',
    files: {
      'Cargo.toml': '[workspace]\nmembers = ["a", "b"]\nresolver = "2"',
      'a/Cargo.toml': crate('a'),
      'a/src/lib.rs': 'pub const TOTAL: u8 = 4;',
      'b/Cargo.toml': crate('b', '[dependencies]\na = { path = "../a" }'),
      'b/src/lib.rs':
        '#[test] fn total() { assert_eq!(a::TOTAL, 4); }\n#[test] fn old() { assert!(false); }',
    },
    change: { 'a/src/lib.rs': 'pub const TOTAL: u8 = 3;' },
  },
  {
    needs: 'go version',
    files: {
      'go.work': 'go 1.20\nuse (\n./a\n./b\n./ab\n)\n',
      'ab/go.mod': 'module shop/ab\ngo 1.20\n',
      'ab/ab_test.go':
        'package ab\nimport "testing"\nfunc TestApart(t *testing.T) { t.Error("run") }\n',
      'a/go.mod': 'module shop/a\ngo 1.20\n',
      'a/a.go': 'package a\nconst Total = 4\n',
      'b/go.mod': 'module shop/b\ngo 1.20\n',
      'b/b_test.go': `package b\nimport ("testing"; "shop/a")
func TestTotal(t *testing.T) { if a.Total != 4 { t.Error("wrong") } }
func TestOld(t *testing.T) { t.Error("always") }\n`,
    },
    change: { 'a/a.go': 'package a\nconst Total = 3\n' },
  },
])('$needs: the dependent member is tested', async ({ needs, files, change }, { skip }) => {
  skip(lacks(needs), `needs ${needs}`);
  const { model, user } = await turn(projectOf(files as Files), change as Files);
  expect(model).toMatch(/in b failed[^]*✗ (?:Test)?total/i);
  expect(user).toMatch(/already failed.*old/i);
  expect(user).not.toContain('TestApart');
});
