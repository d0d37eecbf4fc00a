// Where the packs, the project and Node may be, and what happens when they are not there.
import { execFileSync, spawnSync } from 'node:child_process';
import {
  chmodSync,
  cpSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { join, relative } from 'node:path';
import {
  bashPayload,
  createSandbox,
  runHandlers,
  runProgram,
  toldToModel,
  type Sandbox,
} from '@hooks/kit';
import { expect, test } from 'vitest';
import which from 'which';
import { INSTALLER, PACKS, type } from '../install/support.ts';
import { bash, claude, packageDir } from '../support/index.ts';
import { filesIn } from '../whole-set/faults-support.ts';
import { commitPacks, guarded, installer, objectionIn, verdictOf } from './support.ts';

const GATE = '.claude/hooks/stop-until-tests-pass';
const DELETE = 'rm -rf docs';
const handlerOf = (text: string) => JSON.parse(text).hooks.PreToolUse[0].hooks[0].command;

test('all packs are a few small files, which searches and npm pack pass over', async () => {
  const box = await guarded(...PACKS);
  const files = filesIn(box.path('.claude/hooks'));
  const sizes = files.map((file) => statSync(file).size);
  expect(files.length).toBeLessThanOrEqual(3 * PACKS.length + 12);
  expect(Math.max(...sizes)).toBeLessThan(500_000);
  expect(sizes.reduce((a, b) => a + b)).toBeLessThan(2_000_000);
  const texts = files.filter((file) => !readFileSync(file).subarray(0, 16).includes(0));
  expect(texts.filter((file) => readFileSync(file).at(-1) !== 10)).toEqual([]);

  box.write({ 'package.json': '{"name":"shop","version":"1.0.0"}' });
  commitPacks(box);
  const found = (...argv: string[]) =>
    spawnSync(argv[0]!, argv.slice(1), { cwd: box.project, env: box.env, encoding: 'utf8' }).stdout;
  expect(found('git', 'grep', '-i', 'password\\|require\\|function')).not.toMatch(/^\.claude/m);
  if (which.sync('rg', { nothrow: true }))
    expect(found('rg', '--hidden', '-g', '!.git', '-i', 'password|require|function', '.')).toBe('');
  const [{ files: packed }] = JSON.parse(await type(box, 'npm pack --dry-run --json'));
  expect(packed.filter(({ path }: { path: string }) => path.includes('hooks/'))).toEqual([]);
});

test('a pack at every scope runs once', async () => {
  const box = await guarded('guard-rm');
  await installer(box, 'guard-rm', '--user');
  await installer(box, 'guard-rm', '--local');
  const { requests } = await claude(box, { turns: [bash('true'), bash(DELETE)] });
  expect(toldToModel(requests.at(-1)!).match(/This would delete/g)).toHaveLength(1);
  await verdictOf(box, 'true');
  expect(await verdictOf(box, DELETE)).toBe('ask');
});

test('stages from a plugin, the user and the project run in order', async () => {
  const box = await guarded('smart-commit');
  await installer(box, 'stop-until-tests-pass', '--user');
  const options = {
    'smart-commit': { model: false },
    'stop-until-tests-pass': { checks: ["grep -q 'a = 2;' src/b.js"] },
  };
  box.write({
    '.claude/hook-packs.json': JSON.stringify({ ...options, 'format-on-write': { when: 'stop' } }),
  });
  box.git('switch', '-qc', 'work');
  const write = (content: string) => ({
    tool: 'Write',
    input: { file_path: box.path('src/b.js'), content },
  });
  const { events } = await claude(box, {
    args: ['--plugin-dir', join(INSTALLER, 'dist/packs/format-on-write')],
    env: { FORMAT_ON_WRITE_IDLE_SECONDS: '5' },
    turns: [
      write('const a=1'),
      'Done.',
      { tool: 'Read', input: { file_path: box.path('src/b.js') } },
      write('a=2'),
    ],
  });
  const said = events.flatMap(
    ({ subtype, stdout }) => (subtype === 'hook_response' && stdout) || [],
  );
  expect(said).toEqual([
    expect.stringContaining('not finished'),
    expect.stringContaining('smart-commit'),
  ]);
  expect(box.git('rev-list', '--count', 'main..')).toBe('1');
  expect(box.git('show', 'HEAD:src/b.js')).toBe('a = 2;');
});

test('a local install works from a subfolder after its folder is renamed', async () => {
  const box = await guarded('guard-rm', '--local');
  const project = join(box.home, 'renamed');
  renameSync(box.project, project);
  const { requests } = await claude(
    { ...box, project: join(project, 'src') },
    { turns: [bash('rm -rf ../docs'), bash('echo usable')] },
  );
  expect(requests.slice(1).map(toldToModel)).toEqual([
    expect.stringContaining('docs'),
    expect.stringContaining('usable'),
  ]);
  expect(readFileSync(join(project, 'docs/draft.md'), 'utf8')).toBe('Unsaved\n');
});

test('a copy and a snippet that were put in place by hand work', async () => {
  const box = createSandbox({ git: true, files: { 'docs/a.md': '' } });
  cpSync(join(packageDir('guard-rm'), 'dist/hook'), box.path('.claude/hooks/guard-rm'), {
    recursive: true,
  });
  cpSync(join(packageDir('guard-rm'), 'dist/settings.json'), box.path('.claude/settings.json'));
  expect(await verdictOf(box, DELETE)).toBe('ask');
  await installer(box, 'guard-push');
  expect(await verdictOf(box, DELETE)).toBe('ask');
});

test.for([
  ['every file', '.claude/hooks'],
  ["one pack's folder", '.claude/hooks/guard-rm'],
  ['the shared folder', '.claude/hooks/host'],
])('a teammate who lacks %s is asked in one sentence, and update mends it', async ([, path]) => {
  const mate = createSandbox();
  cpSync((await guarded('guard-rm', 'guard-push')).project, mate.project, { recursive: true });
  rmSync(mate.path(path!), { recursive: true });
  const [objection] = objectionIn(await runHandlers(mate, bashPayload(mate, 'ls')));
  expect(objection?.permissionDecision).toBe('ask');
  expect(objection?.permissionDecisionReason.split('\n')[0]).toMatch(
    /^[^.]+ with: npx @hooks\/install update$/,
  );
  await installer(mate, 'update');
  expect([await verdictOf(mate, 'ls'), await verdictOf(mate, DELETE)]).toEqual(['pass', 'ask']);
});

test.skipIf(
  ['/usr/local/bin/node', '/opt/homebrew/bin/node'].some((path) =>
    which.sync(path, { nothrow: true }),
  ),
)('a Node that only a version manager has is found, and a missing one is named', async () => {
  const mate = createSandbox();
  cpSync((await guarded('guard-rm')).project, mate.project, { recursive: true });
  mate.env.PATH = join(mate.home, 'bin');
  mkdirSync(mate.env.PATH);
  symlinkSync(which.sync('git'), join(mate.env.PATH, 'git'));
  expect((await runHandlers(mate, bashPayload(mate, 'ls')))[0]?.stdout).toMatch(
    /"ask".*need Node 20/,
  );
  const nvm = join(mate.home, '.nvm/versions/node/v22.1.0/bin');
  mkdirSync(nvm, { recursive: true });
  symlinkSync(process.execPath, join(nvm, 'node'));
  expect([await verdictOf(mate, 'ls'), await verdictOf(mate, DELETE)]).toEqual(['pass', 'ask']);
});

test("the installer's own Node serves a client whose PATH has an old one", async () => {
  const box = await guarded('guard-rm');
  box.write({
    '../old.cjs': "delete process.getBuiltinModule; process.execPath = 'old';",
    '../bin/node': `#!/bin/sh\nexec '${process.execPath}' -r "\${0%/*}/../old.cjs" "$@"\n`,
  });
  chmodSync(box.path('../bin/node'), 0o755);
  box.env.PATH = `${box.path('../bin')}:${box.env.PATH}`;
  expect([await verdictOf(box, 'ls'), await verdictOf(box, DELETE)]).toEqual(['pass', 'ask']);
});

test('options outlast a stash that takes only them, but not their deletion', async () => {
  const box = await guarded('guard-rm');
  commitPacks(box);
  const file = '.claude/hook-packs.json';
  const verdicts: string[] = [];
  for (const step of [
    () => box.write({ [file]: '{"guard-rm":{"protect":["docs"]}}' }),
    () => box.git('stash', '-u'),
    () => box.write({ [file]: '{"guard-rm":{"protect":["docs","src"]}}' }),
    () => rmSync(box.path(file)),
  ]) {
    step();
    verdicts.push(await verdictOf(box, 'rm -rf docs'));
  }
  expect(verdicts).toEqual(['deny', 'deny', 'deny', 'ask']);
});

test("the installer's own Node serves a client whose PATH has none", async () => {
  const box = await guarded('guard-rm');
  box.env.PATH = join(box.home, 'bin');
  mkdirSync(box.env.PATH);
  symlinkSync(which.sync('git'), join(box.env.PATH, 'git'));
  expect([await verdictOf(box, 'ls'), await verdictOf(box, DELETE)]).toEqual(['pass', 'ask']);
});

test.for([
  ['bash', '-c'],
  ['pwsh', '-NoProfile', '-Command'],
])(
  'the handler also runs in %s, at project and user scope',
  async ([shell, ...flags], { skip }) => {
    skip(!which.sync(shell!, { nothrow: true }), `${shell} is not installed`);
    for (const scope of [[], ['--user']]) {
      const box = await guarded('guard-rm', ...scope);
      const settings = box.read(join(scope.length > 0 ? box.home : '.', '.claude/settings.json'));
      const { stdout } = await runProgram(box, [shell!, ...flags, handlerOf(settings)], {
        env: { CLAUDE_PROJECT_DIR: box.project, DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1' },
        stdin: JSON.stringify(bashPayload(box, DELETE)),
      });
      expect(JSON.parse(stdout).hookSpecificOutput.permissionDecisionReason).toContain(
        'This would delete docs',
      );
    }
  },
);

test('update converts an install of format 1, and says that a fork must be rebuilt', async () => {
  const box = createSandbox({ git: true, files: { 'docs/a.md': '' } });
  const code = 'process.exit(0)';
  const digest = execFileSync('sha256sum', { input: code, encoding: 'utf8' }).slice(0, 64);
  const handler = (name: string) => ({
    type: 'command',
    command: 'node',
    args: [`\${CLAUDE_PROJECT_DIR}/.claude/hooks/${name}/hook.cjs`],
  });
  for (const [name, from] of [
    ['guard-rm', '@hooks/guard-rm'],
    ['guard-push', 'guard-push-fork'],
  ] as const) {
    const files = { 'hook.cjs': digest, 'chunks/main.chunk': digest };
    const manifest = {
      format: 1,
      name,
      package: from,
      version: '0.1.0',
      summary: '',
      guard: true,
      hooks: {},
      commands: {},
      options: {},
      extras: [],
      files,
    };
    const dir = `.claude/hooks/${name}`;
    // end-of-file-fixer has been over the chunk.
    box.write({
      [`${dir}/pack.info`]: JSON.stringify(manifest),
      [`${dir}/hook.cjs`]: code,
      [`${dir}/chunks/main.chunk`]: `${code}\n`,
    });
  }
  const groups = ['guard-rm', 'guard-push'].map((name) => ({
    matcher: 'Bash',
    hooks: [handler(name)],
  }));
  box.write({ '.claude/settings.json': JSON.stringify({ hooks: { PreToolUse: groups } }) });

  expect(await installer(box, 'update')).toMatch(
    /guard-push was left alone.*must be rebuilt[^]*guard-rm .*updated/,
  );
  expect(
    filesIn(box.path('.claude/hooks/guard-rm')).map((file) => relative(box.project, file)),
  ).toHaveLength(3);
  expect(JSON.parse(box.read('.claude/settings.json')).hooks.PreToolUse).toMatchObject([
    groups[1],
    { hooks: [{ statusMessage: '[guard-rm]' }] },
  ]);
  box.write({
    '.claude/settings.json': box.read('.claude/settings.json').replace('"node"', '"true"'),
  });
  expect(await verdictOf(box, DELETE)).toBe('ask');
});

test.for<[string, (box: Sandbox) => void]>([
  ['is missing', (box) => rmSync(box.path(GATE), { recursive: true })],
  ['runs outside the host', (box) => box.write({ [`${GATE}/chunks/main.chunk`]: '' })],
])('nothing is committed while the pack that runs the tests %s', async ([, spoil]) => {
  const box = await guarded('smart-commit', 'stop-until-tests-pass');
  const options = {
    'smart-commit': { model: false },
    'stop-until-tests-pass': { checks: ['true'] },
  };
  box.write({ '.claude/hook-packs.json': JSON.stringify(options) });
  box.git('switch', '-qc', 'work');
  spoil(box);
  const { stdout } = await claude(box, { turns: [bash('echo 1 > src/b.ts')] });
  expect(stdout).toMatch(/no commit, as stop-until-tests-pass/);
  expect(box.git('rev-list', '--count', 'main..')).toBe('0');
});
