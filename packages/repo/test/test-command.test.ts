import { relative } from 'node:path';
import { createSandbox, type Files } from '@hooks/kit';
import { expect, test } from 'vitest';
import { findTestCommands } from '../src/index.ts';

const script = (test: string, rest = {}) => ({
  'package.json': JSON.stringify({ scripts: { test }, ...rest }),
});

test.for<[Files, ...string[]]>([
  [{}],
  [script('vitest'), 'npm test'],
  [{ 'package.json': `\ufeff${script('jest')['package.json']}\r\n` }, 'npm test'],
  [{ 'package.json': '{"scripts": {"test": "jest",}' }, 'npm test'],
  [script('echo "Error: no test specified" && exit 1')],
  [script('echo testing && jest'), 'npm test'],
  [{ ...script('jest'), 'pnpm-lock.yaml': '' }, 'pnpm test'],
  [{ ...script('jest'), 'yarn.lock': '' }, 'yarn test'],
  [{ ...script('jest'), 'bun.lock': '' }, 'bun run test'],
  [{ ...script('jest', { packageManager: 'yarn@4.0.0' }), 'package-lock.json': '' }, 'yarn test'],
  [script('jest --watchAll'), 'npm test -- --watch=false --watchAll=false'],
  [{ ...script('tsc && vitest watch'), 'pnpm-lock.yaml': '' }, 'pnpm test --run'],
  [script('node --test --watch test/'), 'node --test test/'],
  [{ 'tests/unit/test_a.py': '', 'uv.lock': '' }, 'uv run python -m pytest'],
  [
    { 'pyproject.toml': '[tool.pytest.ini_options]', '.venv/bin/python': '' },
    '.venv/bin/python -m pytest',
  ],
  [{ 'pyproject.toml': '[project]' }],
  [
    { 'manage.py': 'DJANGO_SETTINGS_MODULE', 'tests/test_a.py': '' },
    'python3 manage.py test --noinput',
  ],
  [{ 'go.mod': '', ...script('jest'), Makefile: 'test:' }, 'npm test', 'go test ./...'],
  [{ 'Cargo.toml': '[workspace]' }, 'cargo test --no-fail-fast --workspace'],
  [{ 'package.json': '{}', 'bun.lock': '', 'src/a.test.ts': '' }, 'bun test'],
  [{ 'package.json': '{}', 'bun.lock': '', 'node_modules/a/a.test.ts': '' }],
  [{ 'deno.json': '{"test": {"include": ["src"]}}', 'src/a_test.ts': '' }, 'deno test'],
  [{ 'deno.jsonc': '{"tasks": {"test": "deno test -A"}}' }, 'deno task test'],
  [{ 'deno.json': '{}' }],
  [{ Gemfile: '', '.rspec': '' }, 'bundle exec rspec'],
  [{ 'bin/rails': '', 'test/test_helper.rb': '' }, 'ruby bin/rails test'],
  [{ 'phpunit.xml.dist': '', 'vendor/bin/phpunit': '' }, 'php vendor/bin/phpunit'],
  [{ 'phpunit.xml': '', 'composer.json': '{"pestphp/pest": "3"}' }, 'php vendor/bin/pest'],
  [{ 'pom.xml': '', mvnw: '' }, './mvnw --batch-mode --fail-at-end test'],
  [{ 'build.gradle.kts': '' }, 'gradle --continue test'],
  [{ 'Shop.sln': '' }, 'dotnet test'],
  [{ Makefile: '.PHONY: test\r\nlint test: build\r\n' }, 'make test'],
  [{ Makefile: 'test := 1\nunit-test:\n' }],
])('%j', ([files, ...expected]) => {
  const { project } = createSandbox({ files });
  expect(findTestCommands(project, project).map(({ command }) => command)).toEqual(expected);
});

test('looks above the project, and otherwise beside the changed files', () => {
  const files = {
    'pnpm-lock.yaml': '',
    'web/package.json': script('jest')['package.json'],
    'web/src/a.ts': '',
    'api/uv.lock': '',
    'api/tests/unit/test_a.py': '',
    'tool/go.mod': '',
  };
  const { project, path } = createSandbox({ git: true, files });
  const found = (from: string, changed: string[]) =>
    findTestCommands(project, path(from), changed).map(
      ({ command, dir }) => `${relative(project, dir)}: ${command}`,
    );
  expect(found('web/src', [])).toEqual(['web: pnpm test']);
  expect(found('.', ['web/src/a.ts', 'web/b.ts', 'api/tests/unit/test_a.py', 'x.md'])).toEqual([
    'web: pnpm test',
    'api: uv run python -m pytest',
  ]);
});

const member = (name: string, ...needs: string[]) =>
  JSON.stringify({
    name,
    scripts: { test: 'jest' },
    devDependencies: Object.fromEntries(needs.map((each) => [each, '*'])),
  });
const MEMBERS = {
  'packages/ui/package.json': '{"name": "@shop/ui"}',
  'packages/forms/package.json': member('forms', '@shop/ui'),
  'packages/tax/package.json': member('tax'),
  'packages/old/package.json': member('old', '@shop/ui'),
  'apps/site/web/package.json': member('web', 'forms'),
};
const PNPM = {
  ...MEMBERS,
  'package.json': '{}',
  'pnpm-workspace.yaml': "packages:\r\n  - packages/*\r\n  - 'apps/**'\r\n  - '!packages/old'\r\n",
};
const npm = (test: string) => ({ ...MEMBERS, ...script(test, { workspaces: ['packages/t*'] }) });
const CARGO = {
  'Cargo.toml': '[workspace]\nmembers = ["crates/*"]',
  'crates/a/Cargo.toml': '[package]\nname = "shop_core"',
  'crates/b/Cargo.toml': '[package]\nname = "cli"\n[dependencies]\nshop_core.workspace = true',
  'crates/c/Cargo.toml': '[package]\nname = "shop"',
};
const UV = {
  'pyproject.toml': '[tool.uv.workspace]\nmembers = ["libs/*"]',
  'libs/a/pyproject.toml': '[project]\nname = "shop_core"',
  'libs/b/pyproject.toml': '[project]\nname = "api"\ndependencies = ["Shop-Core>=1"]',
  'libs/b/tests/test_b.py': '',
  'libs/c/pyproject.toml': '[project]\nname = "jobs"',
  'libs/c/tests/test_c.py': '',
};
const NX = { 'nx.json': '{}', 'node_modules/.bin/nx': '', ...script('nx run-many -t test') };

test.for<[Files, string, ...string[]]>([
  [PNPM, 'packages/ui/a.ts', 'packages/forms: pnpm test', 'apps/site/web: pnpm test'],
  [PNPM, 'README.md'],
  [
    PNPM,
    'tsconfig.json',
    'packages/forms: pnpm test',
    'packages/tax: pnpm test',
    'apps/site/web: pnpm test',
  ],
  [
    {
      ...PNPM,
      ...script('turbo run test'),
      'turbo.json': '{"tasks": {"test": {}}}',
      'node_modules/.bin/turbo': '',
    },
    'packages/tax/a.ts',
    'packages/tax: ../../node_modules/.bin/turbo run test --filter=tax --log-prefix=none',
  ],
  [npm('npm test --workspaces'), 'packages/tax/a.ts', 'packages/tax: npm test'],
  [npm('jest e2e'), 'packages/tax/a.ts', 'packages/tax: npm test', ': npm test'],
  [{ ...MEMBERS, ...script('jest') }, 'packages/tax/a.ts', ': npm test', 'packages/tax: npm test'],
  [
    { ...script('jest'), 'test/fixtures/a/package.json': member('a') },
    'test/fixtures/a/a.js',
    ': npm test',
  ],
  [{ 'pom.xml': '', 'core/pom.xml': '' }, 'core/A.java', ': mvn --batch-mode --fail-at-end test'],
  [
    { 'uv.lock': '', 'conftest.py': '', 'shop/test_a.py': '' },
    'shop/a.py',
    ': uv run python -m pytest',
  ],
  [
    NX,
    'libs/a.ts',
    ': node_modules/.bin/nx affected --files=libs/a.ts --target=test --output-style=static',
  ],
  [NX, 'libs/$(a).ts', ': node_modules/.bin/nx run-many --target=test --output-style=static'],
  [
    CARGO,
    'crates/a/src/lib.rs',
    'crates/a: cargo test --no-fail-fast --package shop_core',
    'crates/b: cargo test --no-fail-fast --package cli',
  ],
  [UV, 'libs/a/a.py', 'libs/b: uv run --all-packages python -m pytest'],
  [
    {
      'go.work': 'use (\n\t./a // one\n\t./c\n)\nuse ./b\n',
      'a/go.mod': 'module s/a',
      'b/go.mod': 'module s/b',
      'b/x/b.go': 'import (\n\t"s/a/tax"\n)',
      'c/go.mod': 'module s/c',
      'c/c.go': 'import "s/ab"',
    },
    'a/a.go',
    'a: go test ./...',
    'b: go test ./...',
  ],
])('workspace %#: a change to $1', ([files, changed, ...expected]) => {
  const { project } = createSandbox({ files });
  const found = findTestCommands(project, project, [changed], {});
  expect(found.map(({ command, dir }) => `${relative(project, dir)}: ${command}`)).toEqual(
    expected,
  );
});
