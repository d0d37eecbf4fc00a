import { chmodSync, readdirSync, rmSync, statSync, watch } from 'node:fs';
import { join } from 'node:path';
import { bashPayload, runHook, runProgram, type Sandbox } from '@hooks/kit';
import { expect, test } from 'vitest';
import { HOOK, project, run } from './project.ts';

const stateOf = (box: Sandbox, folder: string) =>
  join(box.home, '.local/state/hook-packs/guard-rm', folder);
const guard = (box: Sandbox, command: string) =>
  runHook(box, box.path(HOOK), bashPayload(box, command));

test('a kill in mid-snapshot leaves no part of it, and harms no earlier one', async () => {
  const box = project();
  await guard(box, 'rm notes.txt');
  rmSync(box.path('notes.txt'));
  const earlier = readdirSync(stateOf(box, 'snapshots'));
  box.write(
    Object.fromEntries(
      Array.from({ length: 5000 }, (_, n) => [`work/${n}.txt`, `${n} `.repeat(400)]),
    ),
  );

  for (const delay of [0, 5, 20]) {
    const objects = watch(stateOf(box, '../timeline/objects'));
    const { signal } = await runHook(box, box.path(HOOK), bashPayload(box, 'rm -rf work'), {
      onStart: (child) =>
        objects.once('change', () => setTimeout(() => child.kill('SIGKILL'), delay)),
    });
    objects.close();
    expect(signal).toBe('SIGKILL');
  }
  expect(readdirSync(stateOf(box, 'snapshots'))).toEqual(earlier);
  await run(box, 'undo');
  expect(box.read('notes.txt')).toBe('notes');
});

test('a killed undo leaves no wrong mode, and the next one ends the job', async () => {
  const box = project();
  const folders = Array.from({ length: 300 }, (_, n) => `work/${n}`);
  for (const folder of folders) {
    box.write({ [`${folder}/a`]: folder });
    chmodSync(box.path(`${folder}/a`), 0o640);
    chmodSync(box.path(folder), 0o750);
  }
  await guard(box, 'rm -rf work');
  rmSync(box.path('work'), { recursive: true });
  const modes = () =>
    [...folders, ...folders.map((folder) => `${folder}/a`)]
      .filter(box.exists)
      .map((path) => statSync(box.path(path)).mode & 0o777);

  const root = watch(box.project);
  const { signal } = await runProgram(box, [process.execPath, HOOK, 'undo'], {
    onStart: (child) => root.on('change', (_, name) => name === 'work' && child.kill('SIGKILL')),
  });
  root.close();
  expect([signal, modes().filter((mode) => mode !== 0o750 && mode !== 0o640)]).toEqual([
    'SIGKILL',
    [],
  ]);
  await run(box, 'undo');
  expect(modes()).toEqual([...folders.map(() => 0o750), ...folders.map(() => 0o640)]);
  expect(readdirSync(box.path('work'))).toHaveLength(300);
});

test('eight conversations at once each get their snapshot', async () => {
  const box = project();
  const names = Array.from({ length: 8 }, (_, n) => `draft-${n}.md`);
  box.write(Object.fromEntries(names.map((name) => [name, name])));
  const runs = await Promise.all(names.map((name) => guard(box, `rm ${name}`)));
  expect(runs.map(({ stdout }) => stdout).join('')).toBe('');
  for (const name of names) rmSync(box.path(name));
  for (const name of names) await run(box, 'undo', name);
  expect(names.map(box.read)).toEqual(names);
});

test.for(['', '{"hook_event_name":"PreToolUse","tool_name":"Bash","tool_inp'])(
  'the input %j gets an ask that names the cause',
  async (stdin) => {
    const box = project();
    expect((await runHook(box, box.path(HOOK), stdin)).output).toMatchObject({
      hookSpecificOutput: {
        permissionDecision: 'ask',
        permissionDecisionReason: expect.stringMatching(/empty|JSON|cut/),
      },
    });
  },
);

test('without git, output is known by name and a loss is still kept', async () => {
  const box = project();
  box.env['PATH'] = box.path('nothing-here');
  expect((await guard(box, 'rm -rf dist')).stdout).toBe('');
  expect((await guard(box, 'rm -rf src')).stdout).toContain('"ask"');
  rmSync(box.path('src'), { recursive: true });
  await run(box, 'undo');
  expect(box.read('src/cart.ts')).toBe('cart');
});
