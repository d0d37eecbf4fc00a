import { join } from 'node:path';
import { clientEnv, createSandbox, runProgram, toldToModel, type Sandbox } from '@hooks/kit';
import { SETTINGS_BY_TYPE } from '@hooks/setup';
import { expect, test } from 'vitest';
import { bash, claude, client } from '../support/index.ts';
import { CLI, INSTALLER, PACKS } from './support.ts';

const MARKETPLACE = join(INSTALLER, 'dist');

async function clientCommand(box: Sandbox, ...args: string[]) {
  const { CLAUDE_CONFIG_DIR, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC, DISABLE_AUTOUPDATER } =
    clientEnv(box, '');
  const env = {
    CLAUDE_CONFIG_DIR,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC,
    DISABLE_AUTOUPDATER,
  } as Record<string, string>;
  const { stdout, stderr } = await runProgram(box, [client, ...args], { env });
  return stdout + stderr;
}

test('the client validates the marketplace and every plugin, installs them, and fires a hook', async () => {
  const box = createSandbox({ git: true, files: { 'src/cart.ts': '' } });
  expect(await clientCommand(box, 'plugin', 'validate', MARKETPLACE)).toMatch(
    /Validation passed\n/,
  );
  await clientCommand(box, 'plugin', 'marketplace', 'add', MARKETPLACE);
  for (const pack of PACKS) {
    expect(await clientCommand(box, 'plugin', 'install', `${pack}@hook-packs`)).toContain(
      'Successfully installed',
    );
  }
  const report = JSON.parse(
    (await runProgram(box, [process.execPath, CLI, 'doctor', '--json'])).stdout,
  );
  expect(report).toMatchObject({
    findings: [],
    packs: PACKS.map((name) => ({ name, scope: 'plugin' })),
  });

  const { requests } = await claude(box, { turns: [bash('rm -rf src')], sideTurn: '{"ok":true}' });
  expect(requests.map(toldToModel).join('\n')).toContain('This would delete src/');
  expect(box.exists('src/cart.ts')).toBe(true);
});

test("every type in the doctor's table of settings is the one that the client demands", async () => {
  const settings: Record<string, unknown> = {};
  const expected = Object.entries(SETTINGS_BY_TYPE).flatMap(([type, keys]) =>
    keys
      .trim()
      .split(/\s+/)
      .map((key) => [key, type] as const),
  );
  const flat = expected.filter(([key]) => !key.includes('.'));
  for (const [key, type] of flat) settings[key] = type === 'number' ? 'text' : 1;
  const box = createSandbox({ files: { '.claude/settings.json': JSON.stringify(settings) } });
  const said = (await clientCommand(box, 'doctor')).replaceAll(
    'Expected record',
    'Expected object',
  );
  expect(flat.filter(([key, type]) => !said.includes(`› ${key}: Expected ${type},`))).toEqual([]);
});
