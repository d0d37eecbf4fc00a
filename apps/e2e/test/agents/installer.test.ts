import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { AGENTS as ADAPTERS, supportOf } from '@hooks/host/install';
import { createSandbox, runProgram, type Sandbox } from '@hooks/kit';
import { expect, test } from 'vitest';
import { checkout, packageDir } from '../support/index.ts';
import { eventually, hasTmux, openTerminal } from '../support/terminal.ts';
import { AGENTS, ALL_PACKS, install, installer } from './support.ts';

const ALL = ['--agent', AGENTS.join()];
const OWN = '{ "hooks": [{ "type": "command", "command": "mine" }] }';
const THEIRS = {
  '.codex/hooks.json': `{\r\n\t"hooks": {\r\n\t\t"PreToolUse": [${OWN}],\r\n\t\t"Stop": []\r\n\t}\r\n}`,
  '.gemini/settings.json':
    '\ufeff{\n    // Ours.\n    "ui": { "theme": "Dracula" } /* dark */\n}\n',
};
const treeOf = (dir: string) =>
  readdirSync(dir, { recursive: true })
    .map(String)
    .filter((path) => !/^(\.git|\.local|work)(\/|$)/.test(path))
    .sort();

test.for([[[]], [['--user']]])('a removal gives back every byte %j', async ([scope]) => {
  const box = createSandbox({ git: true, name: "Zoë's shop" });
  const root = scope!.length > 0 ? box.home : box.project;
  for (const [path, text] of Object.entries(THEIRS)) box.write({ [join(root, path)]: text });
  const before = treeOf(root);

  expect(await install(box, 'guard-rm', ...ALL, ...scope!)).toMatch(/Codex: .*trust/);
  const codex = box.read(join(root, '.codex/hooks.json'));
  expect(JSON.parse(codex).hooks.PreToolUse[0]).toEqual(JSON.parse(OWN));
  expect(box.read(join(root, '.gemini/settings.json'))).toContain('// Ours.');
  expect(box.exists(join(root, '.claude/settings.json'))).toBe(false);

  const said = await install(box, 'reinject-context-on-compact', ...ALL, ...scope!);
  expect([...said.matchAll(/cannot work in (\w+)/g)].map(([, name]) => name)).toEqual([
    'Copilot',
    'Gemini',
  ]);
  expect(await install(box, 'update')).not.toContain('updated');
  expect(box.read(join(root, '.codex/hooks.json'))).toBe(codex);

  await install(box, 'remove', 'guard-rm', 'reinject-context-on-compact', ...ALL, ...scope!);
  expect(treeOf(root)).toEqual(before);
  for (const [path, text] of Object.entries(THEIRS)) expect(box.read(join(root, path))).toBe(text);
});

/** What the agent's own handler says to a command. */
async function judged(box: Sandbox, file: string, event: string, setup = {}) {
  const { command } = JSON.parse(box.read(file)).hooks[event].at(-1).hooks[0];
  const tool_name = file.includes('codex') ? 'Bash' : 'run_shell_command';
  const payload = {
    hook_event_name: event,
    session_id: 's',
    cwd: box.project,
    tool_name,
    tool_input: { command: 'rm -rf src' },
  };
  // The shell in between ends with the call, and so does the worker.
  return runProgram(box, ['/bin/sh', '-c', '"${LOGIN_SHELL:-sh}" -c "$0"; exit $?', command], {
    stdin: JSON.stringify(payload),
    ...setup,
  });
}
const inCodex = (box: Sandbox, setup = {}) => judged(box, '.codex/hooks.json', 'PreToolUse', setup);

test('agents share one copy, and each has only its own packs', async () => {
  const box = createSandbox({ git: true, name: "Zoë's shop" });
  box.write({ 'src/a.js': '1\n' });
  await install(box, 'guard-rm', '--agent', 'claude,codex');
  await install(box, 'guard-push', '--agent', 'codex,gemini');
  expect(JSON.parse(await install(box, 'list', '--json')).installed).toMatchObject([
    { name: 'guard-rm', agents: ['claude', 'codex'] },
    { name: 'guard-push', agents: ['codex', 'gemini'] },
  ]);
  expect(
    JSON.parse(await install(box, 'list', '--json', '--agent', 'gemini')).installed,
  ).toHaveLength(1);
  expect((await judged(box, '.gemini/settings.json', 'BeforeTool')).stdout).toBe('');

  expect(await install(box, 'remove', 'guard-rm')).toContain('remove guard-rm --agent codex');
  expect(box.exists('.claude/hooks/guard-rm/.gitignore')).toBe(false);
  expect((await inCodex(box, { cwd: box.path('src') })).stdout).toContain('This would delete');
  await install(box, '--agent', 'codex', 'remove', 'guard-rm');
  expect(box.exists('.claude/hooks/guard-rm')).toBe(false);
  expect((await inCodex(box)).stdout).toBe('');
});

test.for(['bash', 'zsh', 'fish', 'pwsh'])(
  'Codex may start the handler in %s',
  async (shell, { skip }) => {
    skip(spawnSync(shell, ['-c', 'exit']).status !== 0);
    const box = createSandbox({ git: true, name: "Zoë's shop" });
    box.write({ 'src/a.js': '1\n' });
    await install(box, 'guard-rm', '--agent', 'codex');
    const setup = { cwd: box.path('src'), env: { LOGIN_SHELL: shell } };
    expect((await inCodex(box, setup)).stdout).toContain('This would delete');
    rmSync(box.path('.claude'), { recursive: true });
    // In one step, as a worker is starting in there.
    renameSync(`${box.home}/.local/state`, `${box.home}/gone`);
    const { stdout, exitCode } = await inCodex(box, setup);
    expect(exitCode === 2 || JSON.parse(stdout).decision === 'block').toBe(true);
  },
);

test.skipIf(!hasTmux)('the picker offers the agents that it finds', async () => {
  const box = createSandbox({ git: true, files: { '.qwen/notes.md': '' } });
  const cli = join(checkout, 'apps/install/dist/cli.cjs');
  const { screen, press } = openTerminal(box, [
    'sh',
    '-c',
    '"$@"; cat',
    'sh',
    process.execPath,
    cli,
  ]);
  await eventually(() => expect(screen()).toContain('Which packs?'));
  for (const key of ['Space', 'Enter']) press(key);
  await eventually(() => expect(screen()).toContain('Qwen Code'));
  expect(screen()).not.toContain('Gemini');
  for (const key of ['Down', 'Space', 'Enter']) press(key);
  await eventually(() => expect(box.exists('.qwen/settings.json')).toBe(true));
  expect(box.exists('.claude/settings.json')).toBe(true);
});

test('no missing part lets a call through', async () => {
  const box = createSandbox({ git: true });
  await install(box, 'guard-rm', '--agent', 'codex');
  const refusal = async (setup = {}) => {
    const reply = JSON.parse((await inCodex(box, setup)).stdout);
    expect(reply).toMatchObject({
      decision: 'block',
      hookSpecificOutput: { permissionDecision: 'deny' },
    });
    return reply.reason;
  };
  expect(await refusal({ stdin: 'no JSON' })).toContain('could not check');
  rmSync(box.path('.claude/hooks/guard-rm'), { recursive: true });
  expect(await refusal()).toContain('files are missing');
  box.write({ '.claude/hooks/host/host.cjs': 'throw new Error("damaged")' });
  expect((await inCodex(box)).exitCode).toBe(2);
  rmSync(box.path('.claude'), { recursive: true });
  expect(await refusal()).toContain('missing from');
  expect(await refusal({ env: { XDG_STATE_HOME: box.path('none') } })).toContain('restore them');
  expect((await installer(box, 'doctor')).stdout).toContain('handlers but no pack');
});

test('the doctor finds handlers that are gone, untrusted or turned off', async () => {
  const box = createSandbox({ git: true });
  await install(box, 'guard-rm', ...ALL);
  const problems = async (...flags: string[]) =>
    JSON.parse((await installer(box, 'doctor', '--json', ...flags)).stdout).findings.map(
      ({ problem }: { problem: string }) => problem,
    );
  expect(await problems()).toEqual([expect.stringContaining('not trusted')]);
  rmSync(box.path('.opencode'), { recursive: true });
  box.write({
    '.qwen/settings.json': box.read('.qwen/settings.json').replace('{', '{"disableAllHooks":true,'),
  });
  expect(await problems('--agent', 'qwen,opencode')).toEqual([
    expect.stringContaining('disableAllHooks'),
    'OpenCode has no handlers for the packs.',
  ]);
  await install(box, 'update');
  expect(await problems('--agent', 'opencode')).toEqual([]);
});

test.for([
  [['--agent', 'codx'], 'but not "codx"'],
  [['--agent', 'codex', '--local'], 'use --user'],
  [['--agent', 'codex,gemini'], 'settings.json: line 1'],
] as const)('%j is refused, and nothing is written', async ([flags, why]) => {
  const box = createSandbox({ git: true, files: { '.gemini/settings.json': '{ "ui": }' } });
  const { exitCode, stderr } = await installer(box, 'guard-rm', ...flags);
  expect(exitCode).not.toBe(0);
  expect(stderr).toContain(why);
  expect(box.git('status', '--porcelain')).toBe('');
});

test("the manual's table says what the adapters do", () => {
  const rows = readFileSync(join(checkout, 'docs/agents.md'), 'utf8')
    .split('\n')
    .map((line) =>
      line
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.trim()),
    )
    .filter(([pack = '']) => ALL_PACKS.includes(pack));
  const expected = ALL_PACKS.map((pack) => {
    const manifest = JSON.parse(
      readFileSync(join(packageDir(pack), 'dist/hook/pack.info'), 'utf8'),
    );
    const cells = ADAPTERS.filter(({ config }) => config).map((agent) => {
      const { works, reasons } = supportOf(agent, manifest);
      return [works ? 'yes' : '**no**', ...reasons].join('; ');
    });
    return [pack, ...cells];
  });
  expect(rows).toEqual(expected);
});
