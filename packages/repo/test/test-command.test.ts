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
  [{ 'Cargo.toml': '[workspace]' }, 'cargo test --workspace'],
  [{ 'pom.xml': '', mvnw: '' }, './mvnw --batch-mode test'],
  [{ 'build.gradle.kts': '' }, 'gradle test'],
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
