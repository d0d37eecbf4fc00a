import { mkdirSync, renameSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { createSandbox, payloadFor, runBash, type Sandbox } from '@hooks/kit';
import { expect, test } from 'vitest';
import pack from '../src/index.ts';

const kindOf = async (box: Sandbox, command: string, session_id = 'one') =>
  (await runBash(pack, command, { box, payload: { session_id } }))?.kind ?? 'pass';

async function withProbe(folder = 'probe') {
  const box = createSandbox({ git: true, files: { 'src/a.ts': 'a' } });
  box.write({ 'notes.txt': 'older', 'mine/plan.md': 'older' });
  await sleep(50);
  await kindOf(box, `mkdir -p ${folder}/deep mine`);
  box.write({ [`${folder}/deep/try.js`]: '1', [`${folder}/test.sqlite`]: '2' });
  return box;
}

test('a folder that the agent made may go, in that conversation only', async () => {
  const box = await withProbe();
  expect(await kindOf(box, 'rm -rf probe')).toBe('pass');
  expect(await kindOf(box, 'rm probe/deep/*.js')).toBe('pass');
  expect(await kindOf(box, 'git clean -fd probe')).toBe('pass');
  expect(await kindOf(box, 'rm -rf probe', 'two')).toBe('ask');
  expect(await kindOf(box, 'rm -rf mine')).toBe('ask');
});

test('outside the project too', async () => {
  expect(await kindOf(await withProbe('../probe'), 'rm -rf ../probe')).toBe('pass');
});

test('not once it holds a tracked file', async () => {
  const box = await withProbe();
  box.git('add', 'probe/deep');
  expect(await kindOf(box, 'rm -rf probe')).toBe('ask');
});

test('not once the agent has moved something into it', async () => {
  const box = await withProbe();
  box.write({ 'newer.txt': 'work' });
  await kindOf(box, 'mv newer.txt probe/');
  renameSync(box.path('newer.txt'), box.path('probe/newer.txt'));
  expect(await kindOf(box, 'rm -rf probe')).toBe('ask');
});

test('nor when anyone else has', async () => {
  const box = await withProbe();
  renameSync(box.path('notes.txt'), box.path('probe/deep/notes.txt'));
  expect(await kindOf(box, 'rm -rf probe')).toBe('ask');
});

test('nor in the same command', async () => {
  expect(await kindOf(await withProbe(), 'mv notes.txt probe/ && rm -rf probe')).toBe('ask');
});

test('the transcript shows what the Write tool made', async () => {
  const box = createSandbox({ git: true });
  const record = (block: object) =>
    JSON.stringify({ timestamp: new Date().toISOString(), message: { content: [block] } });
  const asked = record({ type: 'tool_use', id: 'w', name: 'Write', input: {} });
  box.write({ 'written/a.js': 'a' });
  const answered = record({ type: 'tool_result', tool_use_id: 'w' });
  await sleep(50);
  mkdirSync(box.path('later'));
  const transcript = String(payloadFor(box, 'Stop', { session_id: 'one' })['transcript_path']);
  box.write({ [transcript]: `${asked}\n${answered}\n`, 'later/b.js': 'b' });
  expect(await kindOf(box, 'rm -rf written')).toBe('pass');
  expect(await kindOf(box, 'rm -rf later')).toBe('ask');
});
