import { readdirSync, rmSync, watch } from 'node:fs';
import { join } from 'node:path';
import { bashPayload, runHook, type Sandbox } from '@hooks/kit';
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
    Object.fromEntries(Array.from({ length: 5000 }, (_, n) => [`work/${n}.txt`, 'x'.repeat(2000)])),
  );

  for (const delay of [0, 5, 20]) {
    const drafts = watch(stateOf(box, 'drafts'));
    const { signal } = await runHook(box, box.path(HOOK), bashPayload(box, 'rm -rf work'), {
      onStart: (child) =>
        drafts.once('change', () => setTimeout(() => child.kill('SIGKILL'), delay)),
    });
    drafts.close();
    expect(signal).toBe('SIGKILL');
  }
  expect(readdirSync(stateOf(box, 'drafts'))).toHaveLength(3);
  expect(readdirSync(stateOf(box, 'snapshots'))).toEqual(earlier);
  await run(box, 'undo');
  expect(box.read('notes.txt')).toBe('notes');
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

test('an ordinary command loads no policy and starts no process', async () => {
  const box = project();
  box.write({
    'package.json': JSON.stringify({ scripts: { test: 'vitest run' } }),
    'spy.cjs': `
      const fs = require('node:fs');
      const seen = [];
      for (const name of ['openSync', 'readFileSync']) {
        const real = fs[name];
        fs[name] = (path, ...rest) => (seen.push(String(path)), real(path, ...rest));
      }
      process.on('exit', () => fs.writeSync(2, [...seen, ...process.moduleLoadList].join('\\n')));`,
  });
  const loadedBy = async (command: string) => {
    const env = { NODE_OPTIONS: '--require ./spy.cjs' };
    return (await runHook(box, box.path(HOOK), bashPayload(box, command), { env })).stderr;
  };
  const heavy = /decide\b|NativeModule child_process/;
  expect(await loadedBy('rm -rf dist')).toMatch(heavy);
  for (const command of [
    'git status',
    'npm test 2>/dev/null',
    'ls | grep x',
    'git commit -m x',
    'git checkout -b x',
  ]) {
    expect(await loadedBy(command), command).not.toMatch(heavy);
  }
});
