import { renameSync } from 'node:fs';
import { createAgent, createSandbox, runBash, runCommand } from '@hooks/kit';
import { expect, test } from 'vitest';
import pack from '../src/index.ts';

async function withProbe(folder = 'probe') {
  const box = createSandbox({ git: true, files: { 'src/a.ts': 'a\n', 'src/b.ts': 'b\n' } });
  box.write({ 'notes.txt': 'older', 'mine/plan.md': 'older', '../outside.txt': 'older' });
  const agent = createAgent(box, 'one', [pack]);
  await agent.bash('sleep 0.05');
  await agent.prompt();
  await agent.bash(`mkdir -p ${folder}/deep mine; echo 1 > ${folder}/deep/try.js`);
  const kindOf = async (command, session_id = 'one') =>
    (await runBash(pack, command, { box, payload: { session_id } }))?.kind ?? 'pass';
  return { box, agent, kindOf };
}

test('what the agent made may go, in that conversation only', async () => {
  const { box, agent, kindOf } = await withProbe();
  await agent.write({ 'debug_1.py': '1', 'debug_2.py': '2' });
  await agent.call('Bash', { command: 'python3 seed.py' }, () => box.write({ 'try.sqlite': 'db' }));
  for (const command of ['rm -rf probe', 'rm debug_*.py', 'rm try.sqlite', 'git clean -fd probe']) {
    expect(await kindOf(command), command).toBe('pass');
    expect(await kindOf(command, 'two'), command).toBe('ask');
  }
  expect(await kindOf('rm -rf mine')).toBe('ask');
});

test("so may its copy of the user's file, while the source is there", async () => {
  const { agent, kindOf } = await withProbe();
  await agent.bash('cp notes.txt probe/');
  expect(await kindOf('rm -rf probe')).toBe('pass');
  await agent.bash(': > notes.txt');
  expect(await kindOf('rm -rf probe')).toBe('ask');
});

test('so may what it made and committed, which undo brings back', async () => {
  const { box, agent, kindOf } = await withProbe();
  const commit = 'git add probe && git commit -m Probe';
  for (const command of [commit, 'echo 2 >> probe/deep/try.js', commit]) {
    await agent.bash(command);
    expect(await kindOf('rm -rf probe'), command).toBe('pass');
  }
  expect(await kindOf('rm -rf probe', 'two')).toBe('ask');
  await agent.bash('echo x >> src/a.ts; echo x >> src/b.ts; git commit -am Edit');
  expect(await kindOf('rm -rf src')).toBe('ask');
  await agent.bash('rm -rf probe');
  await runCommand(pack, ['undo'], { box });
  expect(box.read('probe/deep/try.js')).toBe('1\n2\n');
});

test('outside the project too', async () => {
  expect(await (await withProbe('../probe')).kindOf('rm -rf ../probe')).toBe('pass');
});

test.for([
  [
    "holds the user's commit",
    async ({ box, agent }) => {
      await agent.bash('git add probe && git commit -m Probe');
      box.write({ 'probe/deep/try.js': 'mine' });
      box.git('commit', '-am', 'Mine');
      await agent.bash('echo 2 >> probe/deep/try.js; git commit -am More');
    },
  ],
  [
    'holds a committed file that was moved',
    ({ agent }) => agent.bash('git mv src/a.ts probe/; git commit -m Move'),
  ],
  ['the agent has moved something into it', ({ agent }) => agent.bash('mv notes.txt probe/')],
  ['that came from outside', ({ agent }) => agent.bash('mv ../outside.txt probe/')],
  ['the user has', ({ box }) => renameSync(box.path('notes.txt'), box.path('probe/notes.txt'))],
  ['the user has edited it', ({ box }) => box.write({ 'probe/deep/try.js': 'mine' })],
  [
    'the user has, after a refused command',
    async ({ box, kindOf }) => {
      await kindOf('echo 2 >> probe/deep/try.js');
      box.write({ 'probe/deep/try.js': 'mine' });
    },
  ],
])('not once it %s', async ([, change]) => {
  const scene = await withProbe();
  await change(scene);
  expect(await scene.kindOf('rm -rf probe')).toBe('ask');
});

test('nor after a move in the same command', async () => {
  expect(await (await withProbe()).kindOf('mv notes.txt probe/ && rm -rf probe')).toBe('ask');
});

test('the agent may take back its own edit by name, and no line of the user', async () => {
  const { box, agent, kindOf } = await withProbe();
  box.write({ 'src/b.ts': 'b\nmine\n' });
  await agent.edit('src/a.ts', 'a', 'x');
  await agent.edit('src/b.ts', 'b', 'y');
  expect(await kindOf('git restore src/a.ts')).toBe('pass');
  expect(await kindOf('git restore src/b.ts')).toBe('ask');
  box.git('restore', 'src/b.ts');
  expect(await kindOf('git reset --hard')).toBe('ask');
});
