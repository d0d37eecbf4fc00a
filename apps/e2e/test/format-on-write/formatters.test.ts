import { once } from 'node:events';
import { readdirSync, readFileSync, realpathSync, statSync, existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname, extname, join } from 'node:path';
import { createAgent, payloadFor, runHook, runProgram } from '@hooks/kit';
import { describe, expect, test } from 'vitest';
import { checkout } from '../support/index.ts';
import { HOOK, link, MODULES, onPath, project, write } from './support.ts';

interface Case {
  name: string;
  /** Each config sets a style that is not the default, and excludes `gen`. */
  files: Record<string, string>;
  packages?: Record<string, string>;
  /** The formatter's own way to rewrite the files that follow. */
  cli: string[];
  extension: string;
  messy: string;
  clean: string;
  /** Has an error on line 2. */
  broken?: string;
  brokenConfig?: Record<string, string>;
  /** Where real files in its language are, and how many to compare. */
  corpus: [dir: () => string, names: RegExp, count: number];
}

const STORE = join(checkout, 'node_modules/.pnpm');
const above = (program: string, path: string) => () =>
  join(dirname(realpathSync(onPath(program)!)), path);
const SYMBOLS = '✔ ⚠ 中 👨‍👩‍👧';
const script = {
  extension: 'ts',
  messy: `import {b} from "b"\nlet  a = "${SYMBOLS}"\n`,
  clean: `import { b } from 'b';\nlet a = '${SYMBOLS}';\n`,
  broken: 'let a = 1;\nconst = (;\n',
};
const web = (count: number, names = /\.(?:[cm]?js|ts)$/): Case['corpus'] => [
  () => STORE,
  names,
  count,
];
const prettier = {
  ...script,
  files: { '.prettierrc': 'singleQuote: true', '.prettierignore': 'gen' },
  cli: ['node_modules/.bin/prettier', '--write'],
  brokenConfig: { '.prettierrc': 'a: b: c' },
};
const biome = (files: object) => ({
  ...script,
  files: {
    'biome.json': JSON.stringify({ files, javascript: { formatter: { quoteStyle: 'single' } } }),
  },
  cli: ['node_modules/.bin/biome', 'format', '--write'],
  brokenConfig: { 'biome.json': '{"a":' },
});
const python = {
  extension: 'py',
  messy: 'import os\nf(aaaa,  bbbb)\n',
  clean: 'import os\n\nf(\n    aaaa,\n    bbbb,\n)\n',
  broken: 'a = 1\nb = = 2\n',
};

const CASES: Case[] = [
  {
    name: 'Prettier 3',
    ...prettier,
    packages: { prettier: 'prettier' },
    corpus: web(100, /\.(?:[cm]?js|ts|json|md|css|yml)$/),
  },
  {
    name: 'Prettier 2',
    ...prettier,
    packages: { prettier: 'prettier-2' },
    corpus: web(40, /\.(?:js|json|md)$/),
  },
  {
    name: 'Biome 2',
    ...biome({ includes: ['**', '!gen'] }),
    packages: { '@biomejs/biome': '@biomejs/biome' },
    corpus: web(25),
  },
  {
    name: 'Biome 1',
    ...biome({ ignore: ['gen'] }),
    packages: { '@biomejs/biome': 'biome-1' },
    corpus: web(15),
  },
  {
    name: 'oxfmt',
    ...script,
    files: { '.oxfmtrc.json': '{"singleQuote": true, "ignorePatterns": ["gen"]}' },
    packages: { oxfmt: 'oxfmt' },
    cli: ['node_modules/.bin/oxfmt'],
    brokenConfig: { '.oxfmtrc.json': '{"a":' },
    corpus: web(20),
  },
  {
    name: 'dprint',
    ...script,
    files: {
      'dprint.json': JSON.stringify({
        typescript: { quoteStyle: 'alwaysSingle' },
        excludes: ['gen'],
        plugins: ['node_modules/@dprint/typescript/plugin.wasm'],
      }),
    },
    packages: { dprint: 'dprint', '@dprint/typescript': '@dprint/typescript' },
    cli: ['node_modules/.bin/dprint', 'fmt'],
    brokenConfig: { 'dprint.json': '{"a":' },
    corpus: web(15),
  },
  {
    name: 'deno fmt',
    ...script,
    files: { 'deno.json': '{"fmt": {"singleQuote": true, "exclude": ["gen"]}}' },
    cli: ['deno', 'fmt'],
    brokenConfig: { 'deno.json': '{"a":' },
    corpus: web(20, /\.(?:js|ts|md|json)$/),
  },
  {
    name: 'Ruff',
    ...python,
    files: { 'pyproject.toml': '[tool.ruff]\nline-length = 10\nexclude = ["gen"]\n' },
    cli: ['ruff', 'format'],
    brokenConfig: { 'pyproject.toml': '[tool.ruff]\nline-length = = 1\n' },
    corpus: [above('black', '../lib'), /\.py$/, 40],
  },
  {
    name: 'Black',
    ...python,
    files: {
      'pyproject.toml':
        "[tool.black]\nline-length = 10\nextend-exclude = '''\n/(\n  gen # generated\n)/\n'''\n",
    },
    cli: ['black'],
    brokenConfig: { 'pyproject.toml': '[tool.black]\nline-length = = 1\n' },
    corpus: [above('black', '../lib'), /\.py$/, 8],
  },
  {
    name: 'gofmt',
    files: { 'go.mod': 'module a\n', '.gitignore': 'gen' },
    cli: ['gofmt', '-w'],
    extension: 'go',
    messy: 'package  a\nimport "os"\n',
    clean: 'package a\n\nimport "os"\n',
    broken: 'package a\nfunc = (\n',
    corpus: [above('gofmt', '..'), /\.go$/, 40],
  },
  {
    name: 'rustfmt',
    files: {
      'Cargo.toml': '[workspace.package]\nedition = "2021"\n',
      'rustfmt.toml': 'tab_spaces = 2',
      '.gitignore': 'gen',
    },
    cli: ['rustfmt', '--edition', '2021'],
    extension: 'rs',
    messy: 'mod b;\nasync fn  a(){b();}\n',
    clean: 'mod b;\nasync fn a() {\n  b();\n}\n',
    broken: 'fn a() {}\nfn = () {}\n',
    brokenConfig: { 'rustfmt.toml': 'tab_spaces = =' },
    corpus: [() => '/usr/share/cargo/registry', /\.rs$/, 20],
  },
  {
    name: 'shfmt',
    files: {
      '.editorconfig': '[*.sh]\nindent_style = space\nindent_size = 3\n[gen/**]\nignore = true\n',
    },
    cli: ['shfmt', '-w'],
    extension: 'sh',
    messy: 'if  a; then\nb\nfi\n',
    clean: 'if a; then\n   b\nfi\n',
    broken: 'a\nfi\n',
    corpus: [() => '/usr/share', /\.sh$/, 20],
  },
  {
    name: 'clang-format',
    files: { '.clang-format': 'PointerAlignment: Left', '.clang-format-ignore': 'gen/*' },
    cli: ['clang-format', '-i'],
    extension: 'c',
    messy: 'int   *a;\n',
    clean: 'int* a;\n',
    brokenConfig: { '.clang-format': 'Nonsense: 1' },
    corpus: [() => join(dirname(process.execPath), '../include'), /\.h$/, 20],
  },
];

/** Files spread evenly over a folder, with their indentation doubled so that each needs work. */
function sample([dir, names, count]: Case['corpus']) {
  const walk = (at: string): string[] =>
    readdirSync(at, { withFileTypes: true }).flatMap((entry) => {
      const path = join(at, entry.name);
      return entry.isDirectory() ? walk(path) : entry.isFile() && names.test(path) ? [path] : [];
    });
  const all = (existsSync(dir()) ? walk(dir()) : [])
    .filter((path) => Math.abs(statSync(path).size - 8000) < 7000)
    .sort();
  return all
    .filter((_, index) => index % Math.max(1, Math.floor(all.length / count)) === 0)
    .map((path) => [extname(path), readFileSync(path, 'utf8')] as const)
    .filter(([, text]) => !/\r|\ufeff|\ufffd|.{500}|\{\{|\{%|<%|\bmod \w+;/.test(text))
    .slice(0, count)
    .map(([extension, text]) => [extension, text.replace(/^[ \t]+/gm, '$&$&')] as const);
}

describe.for(CASES)('$name', ({ files, packages, cli, extension, messy, clean, ...rest }) => {
  const [program = ''] = cli;
  const it = test.skipIf(!packages && !onPath(program));

  it('formats in its style, keeps line ends, heeds its excludes, and reports errors', async () => {
    const box = project(files, packages);
    const odd = `src/[id] it's "订单".${extension}`;
    expect(await write(box, odd, messy)).toEqual({ text: clean, said: '' });
    const windows = (text: string) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
    expect(await write(box, `b.${extension}`, windows(messy))).toEqual({
      text: windows(clean),
      said: '',
    });
    expect(await write(box, `gen/a.${extension}`, messy)).toEqual({ text: messy, said: '' });
    if (rest.broken) {
      const { text, said } = await write(box, `c.${extension}`, rest.broken);
      expect(text).toBe(rest.broken);
      expect(said).toMatch(
        new RegExp(`additionalContext":"c\\.${extension}:2 .*syntax error: \\S`),
      );
    }
    if (rest.brokenConfig) {
      box.write(rest.brokenConfig);
      const { text, said } = await write(box, `d.${extension}`, messy);
      expect(text).toBe(messy);
      expect(said).toMatch(/^\{"systemMessage":"format-on-write left d\./);
    }
  });

  it("gives its own CLI's bytes on real files", async ({ skip }) => {
    const texts = sample(rest.corpus);
    skip(texts.length === 0, 'no real files in this language were found');
    const box = project(files, packages);
    const named = (dir: string) =>
      Object.fromEntries(texts.map(([type, text], index) => [`${dir}/f${index}${type}`, text]));
    box.write(named('theirs'));
    await runProgram(box, [
      packages ? box.path(program) : program,
      ...cli.slice(1),
      ...Object.keys(named('theirs')),
    ]);

    const agent = createAgent(box);
    await agent.prompt();
    await agent.call('Bash', { command: 'node generate.js' }, () => {
      box.write(named('ours'));
      return { stdout: Object.keys(named('ours')).join('\n') };
    });
    await runHook(box, HOOK, payloadFor(box, 'Stop', await agent.stop()));

    const ours = Object.entries(named('ours'));
    for (const [path] of ours)
      expect(box.read(path), path).toBe(box.read(path.replace('ours', 'theirs')));
    expect(ours.filter(([path, text]) => box.read(path) !== text).length).toBeGreaterThan(
      ours.length / 2,
    );
  });
});

test.for<[string, string, Record<string, string>, string, string]>([
  [
    'ruff',
    'a.py',
    { 'ruff.toml': '[lint]\nselect = ["F"]\n' },
    "a = 'x'\nb = 1\n",
    "a = 'x'\nb = 1\n",
  ],
  [
    'ruff',
    'a.py',
    { Makefile: 'f:\n\truff format --line-length 8 .\n' },
    'f(aaaa,bbbb)\n',
    'f(\n    aaaa,\n    bbbb,\n)\n',
  ],
  ['black', 'a.py', { Makefile: 'f:\n\tblack -S -l100 .\n' }, "a =  'x'\n", "a = 'x'\n"],
  ['shfmt', 'a.sh', { Makefile: 'f:\n\tshfmt -i 3 -w .\n' }, '{\na\n}\n', '{\n   a\n}\n'],
  ['deno', 'a.ts', { Makefile: 'f:\n\tdeno fmt --no-semicolons\n' }, 'f( );\n', 'f()\n'],
  ['rustfmt', 'a.rs', { 'Cargo.toml': '' }, 'fn  a(){}\n', 'fn  a(){}\n'],
  ['clang-format', 'a.c', { '.clang-format': '' }, 'int   a;\n', 'int   a;\n'],
])(
  '%s on a %s that was not clean, given %j',
  async ([program, path, files, text, expected], { skip }) => {
    skip(!onPath(program), `${program} is not installed`);
    expect(await write(project(files), path, text, { before: text })).toEqual({
      text: expected,
      said: '',
    });
  },
);

test('a subproject gets its own version and plugins, which drop no import', async () => {
  const box = project(
    { '.prettierrc': '{}', 'front/.prettierrc': 'plugins: [prettier-plugin-organize-imports]' },
    { prettier: 'prettier-2' },
  );
  for (const name of ['prettier', 'prettier-plugin-organize-imports'])
    link(box, `front/node_modules/${name}`, name);
  const text = `import b from "b"\nimport a from "a"\nf(${'x'.repeat(80)})\n`;
  const call = (comma: string) => `f(\n  ${'x'.repeat(80)}${comma}\n);\n`;
  expect((await write(box, 'a.ts', text)).text).toBe(
    `import b from "b";\nimport a from "a";\n${call('')}`,
  );
  expect((await write(box, 'front/a.ts', text)).text).toBe(
    `import a from "a";\nimport b from "b";\n${call(',')}`,
  );
});

test('Biome uses the nested config of a package', async () => {
  const nested = {
    root: false,
    extends: '//',
    javascript: { formatter: { semicolons: 'asNeeded' } },
  };
  const box = project(
    { ...biome({}).files, 'app/biome.json': JSON.stringify(nested) },
    { '@biomejs/biome': '@biomejs/biome' },
  );
  expect(await write(box, 'app/a.ts', 'f( "a" );\n')).toEqual({ text: "f('a')\n", said: '' });
});

test('dprint downloads no plugin', async () => {
  let requests = 0;
  const server = createServer((_, response) => {
    requests++;
    response.end(readFileSync(join(MODULES, '@dprint/typescript/plugin.wasm')));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const plugins = [`http://127.0.0.1:${(server.address() as AddressInfo).port}/plugin.wasm`];
  const box = project({ 'dprint.json': JSON.stringify({ plugins }) }, { dprint: 'dprint' });
  const { said } = await write(box, 'a.ts', script.messy);
  server.close();
  expect(requests).toBe(0);
  expect(said).toContain('dprint check');
});
