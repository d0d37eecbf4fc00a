import {
  chmodSync,
  linkSync,
  lstatSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { createSandbox } from '@hooks/kit';
import { describe, expect, test } from 'vitest';
import { bareProject, CLEAN, MESSY, prettierProject, scripted, write } from './support.ts';

const posix = process.platform !== 'win32';

test.for([
  'a.ts',
  'my dir/a b.ts',
  "it's.ts",
  'app/[id]/(x).ts',
  '订单/购物车.ts',
  '-a.ts',
  '$(a).ts',
])('formats %s and says nothing', async (path) => {
  expect(await write(prettierProject(), path, MESSY)).toEqual({ text: CLEAN, said: [] });
});

test('uses the config of the nearest project', async () => {
  const box = prettierProject({ 'front/.prettierrc': 'singleQuote: true\nsemi: false\n' });
  expect((await write(box, 'front/src/a.ts', MESSY)).text).toBe("const a = 'x'\n");
  expect((await write(box, 'back/a.ts', MESSY, { cwd: 'front' })).text).toBe(CLEAN);
});

describe('leaves alone', () => {
  const minified = `${'var a=function(b){return b+1};'.repeat(100)}\n`;
  test.for<[string, string, string | Uint8Array, Record<string, string>?]>([
    ['what .prettierignore names', 'gen/a.ts', MESSY, { '.prettierignore': '\ufeffgen\r\n' }],
    ['what a nested .gitignore names', 'x/out/a.ts', MESSY, { 'x/.gitignore': '/out/\n' }],
    ['what info/exclude names', 'a.ts', MESSY, { '.git/info/exclude': 'a.ts\n' }],
    ["what the user's git ignores", 'a.ts', MESSY, { '../../.config/git/ignore': 'a.*\n' }],
    ['a file outside the project', '../other/a.ts', MESSY],
    ['a lockfile', 'pnpm-lock.yaml', 'a:    1\n'],
    ['another lockfile', 'x/package-lock.json', '{"a":1}'],
    ['a minified name', 'a.min.js', MESSY],
    ['minified text', 'a.js', minified],
    ['a binary file', 'a.ts', `${MESSY}//\0`],
    ['another encoding', 'a.ts', Buffer.from(`${MESSY}// é\n`, 'latin1')],
    ['a Helm template', 'c/templates/a.yaml', 'a:    1\n', { 'c/Chart.yaml': '' }],
    ['a YAML template', 'a.yaml', 'a:\n  - name: {{ .Values.name }}\n'],
    ['a Jinja page', 'a.html', '{% if a %}\n<p   >a</p>\n{% endif %}\n'],
    ['a conflict', 'a.md', '<<<<<<< HEAD\n*  a\n=======\nb\n>>>>>>> x\n'],
    ['an installed pack', 'h/p/lib/a.cjs', MESSY, { 'h/p/pack.info': '', 'h/p/hook.cjs': '' }],
    ['a file past the limit', 'a.ts', MESSY.repeat(70_000)],
    ['a language that nothing formats', 'a.xyz', MESSY],
  ])('%s', async ([, path, content, files = {}]) => {
    const box = prettierProject({ 'src/keep': '' }, true);
    box.write(files);
    expect((await write(box, path, content, { cwd: 'src' })).said).toEqual([]);
    expect(readFileSync(box.path(path)).equals(Buffer.from(content))).toBe(true);
  });

  test.for([
    [{ exclude: ['fixtures'] }],
    [{ exclude: ['x/**/*.{js,ts}'] }],
    [{ when: 'stop' }],
    [{ stopCommands: [{ command: 'format', cwd: 'x' }] }],
  ])('with the options %j', async ([options]) => {
    const written = await write(prettierProject(), 'x/fixtures/a.ts', MESSY, { options });
    expect(written).toEqual({ text: MESSY, said: [] });
  });

  test("but not a workflow's expressions", async () => {
    const { text } = await write(prettierProject(), 'ci.yml', 'a:    ${{ b }}\nc:   "{{ d }}"\n');
    expect(text).toBe('a: ${{ b }}\nc: "{{ d }}"\n');
  });
});

describe('keeps', () => {
  test.for([
    ['CRLF', {}, 'a  ()\r\nb()\r\n', 'a();\r\nb();\r\n'],
    ['a BOM', {}, '\ufeffa  ()\n', '\ufeffa();\n'],
    ['no CRLF against Prettier config', { '.prettierrc': 'endOfLine: lf' }, 'a()\r\n', 'a();\n'],
    [
      'no LF against .editorconfig',
      { '.editorconfig': '[*]\nend_of_line=crlf' },
      'a()\n',
      'a();\r\n',
    ],
  ] as const)('%s', async ([, files, content, expected]) => {
    expect((await write(prettierProject(files), 'a.ts', content)).text).toBe(expected);
  });

  test.runIf(posix)('the mode and a symlink', async () => {
    const box = prettierProject({ 'real.ts': '' });
    chmodSync(box.path('real.ts'), 0o754);
    symlinkSync('real.ts', box.path('link.ts'));
    expect((await write(box, 'link.ts', MESSY)).text).toBe(CLEAN);
    expect(lstatSync(box.path('link.ts')).isSymbolicLink()).toBe(true);
    expect(statSync(box.path('real.ts')).mode & 0o777).toBe(0o754);
  });

  test.runIf(posix)('a file outside that a symlink leads to', async () => {
    const box = prettierProject({ '../outside.ts': '' });
    symlinkSync('../outside.ts', box.path('link.ts'));
    expect((await write(box, 'link.ts', MESSY)).text).toBe(MESSY);
  });

  test('a hard link', async () => {
    const box = prettierProject({ 'a.ts': '' });
    linkSync(box.path('a.ts'), box.path('b.ts'));
    expect((await write(box, 'a.ts', MESSY)).text).toBe(box.read('b.ts'));
  });

  test("a file on rustfmt's ignore list", async () => {
    const box = prettierProject({ 'rustfmt.toml': 'ignore = [\n  "/x", # ] y\n  "gen/",\n]\n' });
    expect(await write(box, 'gen/a.rs', 'fn  a(){}')).toEqual({ text: 'fn  a(){}', said: [] });
  });

  test('the very file, if it is clean', async () => {
    const box = prettierProject({ 'a.ts': '' });
    const { ino } = statSync(box.path('a.ts'));
    await write(box, 'a.ts', CLEAN);
    expect(statSync(box.path('a.ts')).ino).toBe(ino);
  });
});

describe('with no formatter in the project', () => {
  test.for([
    ['a new file', undefined, CLEAN],
    ['a file that was clean', 'b();\n', CLEAN],
    ['a file that was broken', 'b(\n', MESSY],
    ['a file in a style of its own', 'b()\n', MESSY],
  ])('%s', async ([, before, text]) => {
    const box = bareProject(before === undefined ? {} : { 'a.ts': before }, true);
    expect(await write(box, 'a.ts', MESSY, { before })).toEqual({ text, said: [] });
  });

  test.for([
    ['docs/a.md', '!!! note\n    Call __init__.\n'],
    ['golden.json', '{"a":1}'],
    ['a.yaml', 'a:    1\n'],
    ['a.html', '<p   >a</p>'],
  ])('%s is no source, and stays as it is', async ([path, text]) => {
    expect(await write(bareProject(), path!, text!)).toEqual({ text, said: [] });
  });

  test('a new file is formatted once its syntax error is mended', async () => {
    const box = bareProject({}, true);
    expect((await write(box, 'a.ts', MESSY, { before: 'b(' })).text).toBe(CLEAN);
  });

  test('it can be switched off, and is silent where our Prettier is absent', async () => {
    const left = { text: MESSY, said: [] };
    expect(await write(bareProject(), 'a.ts', MESSY, { options: { fallback: false } })).toEqual(
      left,
    );
    expect(await write(createSandbox(), 'a.ts', MESSY)).toEqual(left);
  });
});

describe('a file that was not clean', () => {
  const manifest = (fields: object) => ({ 'package.json': JSON.stringify(fields) });
  const script = (format: string) => manifest({ scripts: { format } });
  const config = { '.prettierrc': '{}' };
  test.for<[string, Record<string, string>, string]>([
    ['a config', config, CLEAN],
    ['a script that covers it', script('prettier --write src'), CLEAN],
    ['the flags of a script', script('prettier --no-semi --single-quote -w .'), "const a = 'x'\n"],
    [
      'the config that a script names',
      { ...script('prettier --config etc/p.json -w .'), 'etc/p.json': '{"semi":false}' },
      'const a = "x"\n',
    ],
    ['only a dependency', manifest({ devDependencies: { prettier: '3' } }), MESSY],
    ['a script for other paths', { ...config, ...script('prettier -w lib "*.ts"') }, MESSY],
    ['a script with an unknown flag', { ...config, ...script('prettier --x -w .') }, MESSY],
  ])('given %s', async ([, files, text]) => {
    const box = prettierProject();
    rmSync(box.path('.prettierrc'));
    box.write(files);
    expect(await write(box, 'src/a.ts', MESSY, { before: 'b( )' })).toEqual({ text, said: [] });
  });

  test('is a document, which takes a command that covers it', async () => {
    const box = prettierProject();
    const edit = async () => (await write(box, 'a.md', '*  b\n', { before: '*  a\n' })).text;
    expect(await edit()).toBe('*  b\n');
    box.write(manifest({ 'lint-staged': { '*.md': 'prettier --write' } }));
    expect(await edit()).toBe('- b\n');
  });
});

describe('tells', () => {
  test.for([
    ['src/a.ts', 'a();\nconst = 1;\n', 2],
    ['a.json', '{\n"a": 1,\n"b" 2}', 3],
    ['a.css', 'a {}\nb {', 2],
    ['a.yaml', 'a: 1\nb: c: d\n', 2],
  ] as const)('the agent of a syntax error in %s', async ([path, content, line]) => {
    const { text, said } = await write(prettierProject(), path, content);
    expect(text).toBe(content);
    expect(said).toEqual([
      expect.stringMatching(`^tellModel: ${path}:${line} .*syntax error: .+$`),
    ]);
  });

  test.for<[string, Record<string, string>, RegExp]>([
    ['a broken config', { '.prettierrc.json': '{"a' }, /Prettier failed: .*prettierrc/],
    ['a wrong value', { '.prettierrc': 'tabWidth: wide' }, /Prettier failed: .*tabWidth/],
    ['a missing plugin', { '.prettierrc': 'plugins: [gone]' }, /Prettier failed: .*gone/],
    [
      'a Prettier not installed',
      { 'package.json': '{"devDependencies":{"prettier":"2"}}' },
      /not in node_modules/,
    ],
    ['a missing program', { 'biome.json': '{}' }, /biome is not installed/],
  ])('the user once of %s', async ([, files, message]) => {
    const box = bareProject(files);
    box.env['PATH'] = box.home;
    const first = await write(box, 'a.ts', MESSY);
    expect(first).toEqual({ text: MESSY, said: [expect.stringMatching(message)] });
    expect(first.said[0]).toMatch(/^tellUser/);
    expect(await write(box, 'b.ts', MESSY)).toEqual({ text: MESSY, said: [] });
  });
});

describe('a formatter from the options', () => {
  const shout = 'fs.writeFileSync(file, fs.readFileSync(file, "utf8").toUpperCase())';

  test.for(['a.txt', "x/it's $(echo no); `b` &.txt"])('rewrites %s', async (path) => {
    const box = bareProject();
    expect(await write(box, path, 'a', { options: scripted(box, shout) })).toEqual({
      text: 'A',
      said: [],
    });
  });

  test('filters stdin, in its folder', async () => {
    const box = bareProject({ 'db/mark': '!' });
    const code = 'console.log(fs.readFileSync(0) + fs.readFileSync("mark"))';
    const options = scripted(box, code, { stdin: true, cwd: 'db' });
    expect((await write(box, 'a.txt', 'a', { options })).text).toBe('a!\n');
  });

  test.for([
    ['fails halfway', 'fs.writeFileSync(file, "wh"); process.exit(3)'],
    ['is killed halfway', 'fs.writeFileSync(file, "wh"); process.kill(process.pid, "SIGKILL")'],
    ['empties the file', 'fs.writeFileSync(file, "")'],
  ])('loses nothing if it %s', async ([, code]) => {
    const box = bareProject();
    expect((await write(box, 'x/a.txt', 'whole', { options: scripted(box, code!) })).text).toBe(
      'whole',
    );
    expect(readdirSync(box.path('x'))).toEqual(['a.txt']);
  });

  test('does not overwrite a file that changed meanwhile', async () => {
    const box = bareProject();
    const options = scripted(box, `${shout}; fs.writeFileSync("a.txt", "newer")`);
    expect((await write(box, 'a.txt', 'a', { options })).text).toBe('newer');
  });
});

test('removes the draft of a killed hook, but not that of a living one', async () => {
  const living = `.format-on-write-${process.ppid}-0`;
  const box = prettierProject({ 'x/.format-on-write-99999999-0': '', [`x/${living}`]: '' });
  await write(box, 'x/a.ts', MESSY);
  expect(readdirSync(box.path('x')).sort()).toEqual([living, 'a.ts']);
});
