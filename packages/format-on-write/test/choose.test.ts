import { createSandbox } from '@hooks/kit';
import { expect, test } from 'vitest';
import { Project } from '../src/files/folders.ts';
import { chooseFormatter } from '../src/formatters/choose.ts';

const dev = (name: string) => JSON.stringify({ devDependencies: { [name]: '1' } }, null, 2);
const hook = (text: string) => ({ '.pre-commit-config.yaml': `repos:\n  - hooks:\n${text}` });

test.for<[string | undefined, string, Record<string, string>]>([
  ['Prettier', 'a.ts', { 'package.json': dev('prettier') }],
  ['Prettier', 'a.ts', { 'package.json': '\ufeff{"prettier": "shared-config"}' }],
  ['Prettier', 'a.ts', { 'package.json': '{"scripts": {"a": "${x}", "f": "prettier -w ."}}' }],
  [undefined, 'a.ts', { 'package.json': '{"dependencies": {"prettier": "3"}}' }],
  [undefined, 'a.ts', { 'package.json': dev('eslint-config-prettier') }],
  [undefined, 'a.ts', { '../.prettierrc': '' }],
  ['Biome', 'a.ts', { 'biome.json': '{}', 'package.json': dev('prettier') }],
  ['Biome', 'a.ts', { 'biome.jsonc': '{}', '.prettierrc': '' }],
  ['Prettier', 'a.md', { 'biome.json': '{}', '.prettierrc': '' }],
  ['Prettier', 'a.ts', { 'biome.json': '{"formatter": {"enabled": false}}', '.prettierrc': '' }],
  ['Prettier', 'front/a.ts', { 'biome.json': '{}', 'front/package.json': dev('prettier') }],
  ['Biome', 'back/a.ts', { 'biome.json': '{}', 'front/.prettierrc': '' }],
  ['Prettier', 'a.ts', { 'deno.json': '{}', '.prettierrc': '' }],
  ['deno fmt', 'a.ts', { 'deno.json': '{}' }],
  ['oxfmt', 'a.vue', { 'package.json': dev('oxfmt') }],
  ['dprint', 'a.py', { 'dprint.json': '{}' }],
  ['Prettier', 'a.php', { '.prettierrc': '' }],
  ['Ruff', 'a.py', { 'pyproject.toml': '[tool.ruff.lint]\r\n', '.prettierrc': '' }],
  ['Ruff', 'a.py', { 'pyproject.toml': '[tool.ruff.format]\n[x]\ndev = ["black"]' }],
  ['Black', 'a.py', { 'pyproject.toml': '[tool.ruff]\n[tool.black]\n' }],
  ['Black', 'a.py', { 'ruff.toml': '', 'requirements-dev.txt': 'pytest\r\nblack==24.1\r\n' }],
  ['Black', 'a.py', hook('    - id: black\n    - id: mypy\n      args: [-v]\n')],
  [undefined, 'a.py', hook('    - id: black\n      args: [-l120]\n')],
  [undefined, 'a.py', { 'pyproject.toml': 'dependencies = ["blacken-docs"]' }],
  ['gofmt', 'cmd/a.go', { 'go.mod': '' }],
  ['rustfmt', 'src/a.rs', { 'Cargo.toml': '' }],
  ['shfmt', 'a.sh', { '.editorconfig': '[*.{sh,bash}]\nindent_size = 2\n' }],
  [undefined, 'a.sh', { '.editorconfig': '[*.sh]\nend_of_line = lf\n[*]\nindent_size = 2\n' }],
  ['clang-format', 'a.hpp', { '.clang-format': '' }],
  [undefined, 'a.c', { Makefile: '' }],
])('%s formats %s given %j', ([name, path, files]) => {
  const box = createSandbox({ files });
  const file = box.path(path);
  const folders = new Project(box.project).foldersAbove(file);
  expect(chooseFormatter(file, folders)?.formatter.name).toBe(name);
});

test("finds the repository's config when the client was started in a subfolder", () => {
  const box = createSandbox({ git: true, files: { '.prettierrc': '', 'app/a.ts': '' } });
  const folders = new Project(box.path('app')).foldersAbove(box.path('app/a.ts'));
  expect(chooseFormatter('a.ts', folders)?.folder.path).toBe(box.project);
});
