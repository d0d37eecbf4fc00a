import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  bashPayload,
  createSandbox,
  payloadFor,
  runHook,
  runProgram,
  type Sandbox,
} from '@hooks/kit';
import { expect, test } from 'vitest';
import { builtHook } from '../support/index.ts';

const hook = builtHook('audit-log');

function logIn({ home }: Sandbox) {
  const root = join(home, '.local/state/hook-packs/audit-log');
  const names = readdirSync(root, { recursive: true, encoding: 'utf8' });
  return join(
    root,
    names.find((name) => name.endsWith('.jsonl'))!,
  );
}

test.skipIf(process.platform === 'win32')(
  'show waits for a slow reader, in flat memory',
  async () => {
    const probe = "process.on('exit', () => console.error(process.resourceUsage().maxRSS / 1024));";
    const box = createSandbox({ files: { 'probe.cjs': probe } });
    await runHook(box, hook, payloadFor(box, 'UserPromptSubmit', { prompt: 'word '.repeat(200) }));
    appendFileSync(logIn(box), readFileSync(logIn(box), 'utf8').repeat(149_999));
    const pipeline = '"$0" -r ./probe.cjs "$1" show --json | (sleep 2; wc -l)';
    const { stdout, stderr } = await runProgram(box, [
      'sh',
      '-c',
      pipeline,
      process.execPath,
      hook,
    ]);
    expect(Number(stdout)).toBe(150_000);
    expect(Number(stderr)).toBeLessThan(250);
  },
);

test('parallel calls lose and tear no record', async () => {
  const box = createSandbox();
  const commands = Array.from({ length: 24 }, (_, index) => `echo ${index} ${'界'.repeat(3000)}`);
  const runs = await Promise.all(
    commands.map((command) => runHook(box, hook, bashPayload(box, command))),
  );
  expect(runs.map(({ stdout, stderr }) => stdout + stderr).join('')).toBe('');

  const lines = readFileSync(logIn(box), 'utf8').split('\n').filter(Boolean);
  expect(lines.map((line) => String(JSON.parse(line).input.command)).sort()).toEqual(
    commands.sort(),
  );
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
