import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { keepWorking } from '@hooks/core';
import { expect, test, vi } from 'vitest';
import {
  atStop,
  changesAtStop,
  lastTests,
  passedTests,
  recordTests,
  testsAtStop,
} from '../src/index.ts';
import { boardFile, readNote, writeNote } from '../src/stop/board.ts';
import { setUp } from './support.ts';

const ALL = ['format', 'test', 'commit'];
const pass = (stop) => recordTests(stop, { outcome: 'passed', summary: 'npm test passed' });
const mayCommit = async (stop) => (await stop.lookAgain()).files.every(passedTests(stop));

async function turnWith(stages) {
  const scene = setUp();
  await scene.prompt(stages);
  await scene.agent.write({ n: 'x' });
  const input = scene.stopInput();
  return {
    ...scene,
    input,
    run: (stage, work, at = input) => atStop(stage, at, scene.project, work),
  };
}

test('stages work in order, however they start, at every Stop', async () => {
  const { run, stopInput } = await turnWith(ALL);
  for (let round = 0; round < 2; round++) {
    const input = await stopInput({
      stop_hook_active: true,
      last_assistant_message: 'Same words.',
    });
    const order = [];
    const start = async (stage, index) => {
      await delay(40 * index);
      await run(stage, () => delay(20).then(() => order.push(stage)), input);
    };
    await Promise.all(ALL.toReversed().map(start));
    expect(order).toEqual(ALL);
  }
});

test.for([
  ['passed', true],
  ['noTests', true],
  ['failed', false],
  ['gaveUp', false],
  ['timedOut', false],
  ['notRun', false],
])('%s lets a commit through: %s', async ([outcome, expected]) => {
  const { run, input } = await turnWith(['test', 'commit']);
  await run('test', (stop) => recordTests(stop, { outcome, summary: 's' }));
  expect(await run('commit', mayCommit)).toBe(expected);
  expect(lastTests(input.session_id)).toMatchObject({ outcome, summary: 's' });
});

test('with no test stage, nothing is waited for', async () => {
  const { run } = await turnWith(['commit']);
  expect(await run('commit', mayCommit)).toBe(true);
});

test('a pass does not cover a file that changed during the tests', async () => {
  const { run, box } = await turnWith(['test', 'commit']);
  await run('test', (stop) => (box.write({ n: 'changed' }), pass(stop)));
  expect(await run('commit', mayCommit)).toBe(false);
});

test('a pass does not cover later work', async () => {
  const { run, agent, stopInput } = await turnWith(['test', 'commit']);
  await run('test', pass);
  await agent.write({ m: 'y' });
  const next = await stopInput();
  await run('test', () => {}, next);
  expect(await run('commit', mayCommit, next)).toBe(false);
});

test('a stage that threw has failed, and gets the same work again', async () => {
  const { run, stopInput } = await turnWith(['format', 'commit']);
  await expect(run('format', () => Promise.reject(new Error('broken')))).rejects.toThrow('broken');
  expect(await run('commit', ({ earlier }) => earlier)).toEqual({
    format: 'failed',
    test: 'absent',
  });
  expect(await run('format', ({ fresh }) => fresh.length, await stopInput())).toBe(1);
});

test('a stage that was killed is no pass', async () => {
  const { run, input } = await turnWith(['test', 'commit']);
  await run('test', pass);
  const post = readNote(input.session_id, 'test', 'post');
  const { pid } = spawnSync(process.execPath, ['--version']);
  writeNote(input.session_id, 'test', 'post', { ...post, state: 'working', pid });
  expect(await run('commit', mayCommit)).toBe(false);
});

test('a stage of a release that cannot be read is no pass', async () => {
  const { run, input } = await turnWith(['test', 'commit']);
  await run('test', pass);
  for (const name of readdirSync(boardFile(input.session_id, '')).filter((file) =>
    file.startsWith('test'),
  )) {
    const file = boardFile(input.session_id, name);
    writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), version: 2 }));
  }
  expect(await run('commit', mayCommit)).toBe(false);
});

test('an onlooker gets the result of this Stop, and of no earlier one', async () => {
  const { run, input, stopInput } = await turnWith(['test']);
  const [result] = await Promise.all([testsAtStop(input), delay(50).then(() => run('test', pass))]);
  expect(result.outcome).toBe('passed');
  const next = await stopInput();
  await delay(5);
  await run('test', () => {}, next);
  expect(await testsAtStop(next)).toBeUndefined();
});

test('a removed stage is no longer needed', async () => {
  const { run, prompt, stopInput } = await turnWith(['test', 'commit']);
  await prompt(['commit']);
  expect(await run('commit', mayCommit, await stopInput())).toBe(true);
});

test.for([
  ['subagent', undefined],
  ['shell', 'ran'],
])('with a background %s', async ([type, expected]) => {
  const { run, stopInput } = await turnWith(['test']);
  const input = await stopInput({ background_tasks: [{ type, status: 'running' }] });
  expect(await run('test', () => 'ran', input)).toBe(expected);
});

test('stages that were installed during the turn still work in order', async () => {
  const { agent, project, stopInput } = setUp();
  await agent.write({ n: 'x' });
  const input = await stopInput();
  const committing = atStop('commit', input, project, ({ earlier }) => earlier);
  await new Promise((resolve) => setTimeout(resolve, 200));
  await atStop('format', input, project, () => {});
  expect(await committing).toEqual({ format: 'done', test: 'absent' });
});

test('a later stage learns that the agent was sent back', async () => {
  const { agent, project, prompt, stopInput } = setUp();
  await prompt(['format', 'commit']);
  await agent.write({ n: 'x' });
  for (const verdict of [keepWorking('A syntax error.'), undefined]) {
    const input = await stopInput();
    await atStop('format', input, project, () => [verdict]);
    expect(await atStop('commit', input, project, (stop) => stop)).toMatchObject({
      earlier: { format: 'done' },
      isSentBack: !!verdict,
    });
    await delay(5);
  }
});

test.for([
  ['a stage', ['test']],
  ['no stage', []],
])('beside %s, an onlooker costs no second git status', async ([, stages]) => {
  const { agent, box, project, prompt, stopInput } = setUp();
  await prompt(stages);
  await agent.bash('echo x > n');
  const input = await stopInput();
  vi.stubEnv('GIT_TRACE', box.path('../trace'));
  const [{ files }] = await Promise.all([
    changesAtStop(input, project),
    ...stages.map((stage) => delay(50).then(() => atStop(stage, input ?? await stopInput(), project, () => {}))),
  ]);
  expect(files.map(({ path }) => path)).toEqual(['n']);
  expect(box.read('../trace').match(/git status/g)).toHaveLength(1);
});

test('an onlooker does not wait out a slow stage', async () => {
  const { run, input, project } = await turnWith(['test']);
  const { files } = await run('test', () => changesAtStop(input, project));
  expect(files.map(({ path }) => path)).toEqual(['n']);
});
