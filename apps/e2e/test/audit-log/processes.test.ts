import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bashPayload, createSandbox, payloadFor, runHook, runProgram } from '@hooks/kit';
import { expect, test } from 'vitest';
import { builtHook } from '../support/index.ts';

const hook = builtHook('audit-log');

test('parallel calls lose and tear no record', async () => {
  const box = createSandbox();
  const commands = Array.from({ length: 24 }, (_, index) => `echo ${index} ${'界'.repeat(3000)}`);
  const runs = await Promise.all(
    commands.map((command) => runHook(box, hook, bashPayload(box, command))),
  );
  expect(runs.map(({ stdout, stderr }) => stdout + stderr).join('')).toBe('');

  const root = join(box.home, '.local/state/hook-packs/audit-log');
  const log = readdirSync(root, { recursive: true, encoding: 'utf8' }).find((name) =>
    name.endsWith('.jsonl'),
  );
  const lines = readFileSync(join(root, log!), 'utf8').split('\n').filter(Boolean);
  expect(lines.map((line) => JSON.parse(line).input.command).sort()).toEqual(commands.sort());
});

test('show passes no escape to the terminal, and loses none in JSON', async () => {
  const box = createSandbox();
  const prompt = 'a\u001b[2Jb\u009b\u202ec';
  await runHook(box, hook, payloadFor(box, 'UserPromptSubmit', { prompt }));
  const show = async (...args: string[]) =>
    (await runProgram(box, [process.execPath, hook, 'show', ...args])).stdout;
  expect(await show()).toContain('a\ufffd[2Jb\ufffd\ufffdc');
  expect(JSON.parse(await show('--json')).text).toBe(prompt);
});

test('a state folder that cannot be written is reported, and stops nothing', async () => {
  const box = createSandbox({ files: { taken: '' } });
  const env = { XDG_STATE_HOME: box.path('taken') };
  const { exitCode, output } = await runHook(
    box,
    hook,
    payloadFor(box, 'UserPromptSubmit', { prompt: 'Go.' }),
    { env },
  );
  expect([exitCode, output]).toEqual([
    0,
    { systemMessage: expect.stringMatching(/audit-log.*taken/) },
  ]);
});
