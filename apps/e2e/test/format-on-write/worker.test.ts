import { execFileSync, type ChildProcess } from 'node:child_process';
import { readdirSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { dirname } from 'node:path';
import { payloadFor, runHook, type Files, type Sandbox } from '@hooks/kit';
import { expect, test } from 'vitest';
import { HOOK, isRunning, link, project, workers, write } from './support.ts';

const PATIENCE = { timeout: 30_000, interval: 100 };

/** Formats a .who file as the id of the process that does it, after a word from another module. */
const PLUGIN = {
  'plugin.mjs': `import { word } from './word.mjs';
    export const languages = [{ name: 'who', parsers: ['who'], extensions: ['.who'] }];
    export const parsers = { who: { parse: (text) => ({ text }), astFormat: 'who', locStart: () => 0, locEnd: () => 0 } };
    export const printers = { who: { print: () => word + ' ' + process.pid } };`,
  'word.mjs': 'export const word = "one";',
  '.prettierrc': 'plugins: [./plugin.mjs]',
};

async function started(box: Sandbox) {
  await expect.poll(() => workers(box).length, PATIENCE).toBe(1);
  return workers(box)[0]!;
}

async function warmProject(files: Files, env = {}) {
  const box = project(files, { prettier: 'prettier' });
  Object.assign(box.env, env);
  await runHook(box, HOOK, payloadFor(box, 'SessionStart', { source: 'startup' }));
  return { box, worker: await started(box) };
}

test('starts before the first edit, does the work, and is private', async () => {
  const { box, worker } = await warmProject(PLUGIN);
  expect((await write(box, 'a.who', 'x')).text).toBe(`one ${worker.pid}`);
  expect((await write(box, 'b.who', 'x')).text).toBe(`one ${worker.pid}`);
  expect(statSync(worker.address).mode & 0o077).toBe(0);
  expect(statSync(dirname(worker.address)).mode & 0o077).toBe(0);
});

test('sees changes to config and ignore files', async () => {
  const { box } = await warmProject({ '.prettierrc': '{}' });
  const format = async () => (await write(box, 'src/a.ts', '{f( "a" )}\n')).text;
  expect(await format()).toBe('{\n  f("a");\n}\n');
  box.write({ '.prettierrc': 'semi: false' });
  expect(await format()).toBe('{\n  f("a")\n}\n');
  box.write({ '.editorconfig': '[*]\nindent_style = tab' });
  expect(await format()).toBe('{\n\tf("a")\n}\n');
  box.write({ 'src/prettier.config.mjs': 'export default { singleQuote: true }' });
  expect(await format()).toBe("{\n\tf('a');\n}\n");
  box.write({ 'src/prettier.config.mjs': 'export default { useTabs: false }' });
  expect(await format()).toBe('{\n  f("a");\n}\n');
  box.write({ '.prettierignore': 'src' });
  expect(await format()).toBe('{f( "a" )}\n');
});

test('sees a change to what a plugin imports', async () => {
  const { box, worker } = await warmProject(PLUGIN);
  await write(box, 'a.who', 'x');
  box.write({ 'word.mjs': 'export const word = "two";' });
  expect((await write(box, 'a.who', 'x')).text).toMatch(/^two /);
  await expect.poll(() => isRunning(worker.pid), PATIENCE).toBe(false);
  expect((await write(box, 'a.who', 'x')).text).toMatch(/^two /);
});

test("sees a change of Prettier's version", async () => {
  const { box } = await warmProject({ '.prettierrc': '{}' });
  const hasComma = async () =>
    (await write(box, 'a.ts', `f(${'x'.repeat(80)})`)).text.includes(',');
  expect(await hasComma()).toBe(true);
  rmSync(box.path('node_modules/prettier'));
  link(box, 'node_modules/prettier', 'prettier-2');
  expect(await hasComma()).toBe(false);
});

test('survives parallel edits from cold, and a kill', async () => {
  const box = project({ '.prettierrc': '{}' }, { prettier: 'prettier' });
  const editAll = async () => {
    const edits = [1, 2, 3, 4, 5].map((n) => write(box, `f${n}.ts`, `f( ${n} )`));
    expect(await Promise.all(edits)).toEqual(
      [1, 2, 3, 4, 5].map((n) => ({ text: `f(${n});\n`, said: '' })),
    );
  };
  await editAll();
  const dir = dirname((await started(box)).address);
  await editAll();
  await expect.poll(() => readdirSync(dir).length, PATIENCE).toBe(2);
  process.kill((await started(box)).pid, 'SIGKILL');
  await editAll();
});

test('a hook that is killed at any moment leaves the file whole', async () => {
  const { box } = await warmProject({ '.prettierrc': '{}' });
  const [messy, clean] = ['f( 1 )\n'.repeat(200), 'f(1);\n'.repeat(200)];
  const start = Date.now();
  await write(box, 'src/a.ts', messy);
  const usualMs = Date.now() - start;
  for (let step = 1; step <= 12; step++) {
    const onStart = (hook: ChildProcess) =>
      setTimeout(() => hook.kill('SIGKILL'), (usualMs * step) / 12);
    expect([messy, clean]).toContain((await write(box, 'src/a.ts', messy, { onStart })).text);
  }
  expect((await write(box, 'src/a.ts', messy)).text).toBe(clean);
  expect(readdirSync(box.path('src'))).toEqual(['a.ts']);
});

test('finds a plugin that is installed after it was missed', async () => {
  const plugin = 'prettier-plugin-organize-imports';
  const { box } = await warmProject({ '.prettierrc': `plugins: [${plugin}]` });
  expect((await write(box, 'app/a.ts', 'f( )')).said).toContain(plugin);
  link(box, `app/node_modules/${plugin}`, plugin);
  expect(await write(box, 'app/a.ts', 'f( )')).toEqual({ text: 'f();\n', said: '' });
});

test('exits when idle, and is back at the next prompt', async () => {
  const { box, worker } = await warmProject(
    { '.prettierrc': '{}' },
    { FORMAT_ON_WRITE_IDLE_SECONDS: '5' },
  );
  await write(box, 'a.ts', 'f( )');
  await expect.poll(() => isRunning(worker.pid), PATIENCE).toBe(false);
  await runHook(box, HOOK, payloadFor(box, 'UserPromptSubmit', { prompt: 'Go.' }));
  expect((await started(box)).pid).not.toBe(worker.pid);
});

test.for([
  ['the state folder cannot be made', '.prettierrc/state'],
  ['a socket path would be too long', `../${'long'.repeat(30)}`],
] as const)('formats without a worker where %s', async ([, state]) => {
  const box = project({ '.prettierrc': '{}' }, { prettier: 'prettier' });
  box.env['XDG_STATE_HOME'] = box.path(state);
  const { text, said } = await write(box, 'a.ts', 'f( )');
  expect(text).toBe('f();\n');
  expect(said).not.toContain('format-on-write left');
});

test('a plugin that never returns costs one timeout, even on the first edit', async () => {
  const plugin = PLUGIN['plugin.mjs'].replace(
    '({ text })',
    '{ while (text === "hang"); return { text }; }',
  );
  const box = project({ ...PLUGIN, 'plugin.mjs': plugin }, { prettier: 'prettier' });
  const hanging = write(box, 'a.who', 'hang');
  const worker = await started(box);
  expect(await hanging).toEqual({
    text: 'hang',
    said: expect.stringContaining('timed out'),
  });
  await expect.poll(() => isRunning(worker.pid), PATIENCE).toBe(false);
  expect((await write(box, 'a.who', 'x')).text).toMatch(/^one /);
});

test('a plugin that prints does not reach the client', async () => {
  const box = project(
    { ...PLUGIN, 'word.mjs': 'console.log("hi"); export const word = "one";' },
    { prettier: 'prettier' },
  );
  expect(await write(box, 'a.who', 'x')).toEqual({ text: expect.stringMatching(/^one/), said: '' });
});

test("a tool's dependencies load from where pnpm's links lead", async () => {
  const box = project({
    '.prettierrc': '{}',
    'node_modules/prettier/package.json': '{}',
    'node_modules/prettier/index.js': `const place = require('dependency');
      module.exports = { resolveConfig: () => ({}), format: () => place };`,
    'store/dependency/index.js': 'module.exports = __dirname;',
  });
  symlinkSync(box.path('store/dependency'), box.path('node_modules/dependency'));
  // Like a socket, and the last entry that the worker's pruning looks at.
  const last = `${box.home}/.local/state/hook-packs/format-on-write/zzzz`;
  execFileSync('sh', ['-c', 'mkdir -p "${0%/*}" && mkfifo "$0"', last]);
  await runHook(box, HOOK, payloadFor(box, 'SessionStart', { source: 'startup' }));
  await started(box);
  expect((await write(box, 'a.ts', 'x')).text).toBe(box.path('store/dependency'));
});
