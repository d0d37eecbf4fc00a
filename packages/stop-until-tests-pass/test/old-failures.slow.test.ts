import { expect, test } from 'vitest';
import { project, SILENT } from './support.ts';

const OLD = { broken: 'old\n' };

test('an old failure holds nothing back, and the user hears of it once', async () => {
  const { prompt, edit, stop, holds } = project({}, OLD);
  for (const user of [expect.stringMatching(/already failed.*old/), '']) {
    await prompt('Fix the typo');
    await edit();
    expect(await stop()).toEqual({ model: '', user });
    expect(holds()).toBe(false);
  }
});

test('beside an old failure, only the new one is sent back', async () => {
  const { agent, prompt, stop } = project({}, OLD);
  await prompt();
  await agent.write({ broken: 'old\nfresh\n' });
  const { model } = await stop();
  expect(model).toContain('✗ fresh');
  expect(model).not.toContain('old');
});

test.for(['before', 'during'])(
  "the user's half-done file, saved %s the turn, is not the agent's failure",
  async (when) => {
    const { box, prompt, edit, stop, holds } = project();
    if (when === 'before') box.write({ broken: 'mine\n' });
    await prompt();
    if (when === 'during') box.write({ broken: 'mine\n' });
    await edit();
    expect(await stop()).toEqual({ model: '', user: expect.stringContaining('already failed') });
    expect([holds(), box.read('broken')]).toEqual([false, 'mine\n']);
  },
);

test.for([
  [{}, 'Fix the failing tests'],
  [{ oldFailures: 'hold' }, 'Fix the typo'],
] as const)('with %j, "%s" makes an old failure count', async ([options, request]) => {
  const { prompt, edit, stop, holds } = project(options, OLD);
  await prompt(request);
  await edit();
  expect((await stop()).model).toContain('✗ old');
  expect(holds()).toBe(true);
});

test.for([
  ['it has no name', { checks: ['echo no good; exit 1'] }, { 'a.js': '1' }],
  ['the dependencies have changed', {}, { 'package-lock.json': '{}' }],
  [
    'it failed earlier for want of an ignored file',
    { checks: ['echo not ok 1 - a; cat dist/a a.js; exit 1'] },
    { 'a.js': '1' },
  ],
] as const)('a failure is new if %s', async ([, options, change]) => {
  const { agent, box, prompt, stop } = project(options, { ...OLD, '.gitignore': 'dist' });
  box.write({ 'dist/a': 'built\n' });
  await prompt();
  await agent.write(change);
  expect((await stop()).model).toContain('✗');
});

test('what the agent broke in an interrupted turn does not grow old', async () => {
  const { agent, prompt, edit, stop } = project();
  await prompt();
  await agent.write({ broken: 'cart\n' });
  await prompt();
  await edit();
  expect((await stop()).model).toContain('✗ cart');
});

test('an old failure that ends the run early blames nobody, but prevents a commit', async () => {
  const checks = ['echo not ok 1 - old; echo ...; echo "!!!! stopping after 1 failures"; exit 1'];
  const { prompt, edit, stop, holds } = project({ checks });
  await prompt();
  await edit();
  expect(await stop()).toEqual({ model: '', user: expect.stringContaining('not fully tested') });
  expect(holds()).toBe(true);
});

test("outside git, another conversation's result shows that a failure is old", async () => {
  const first = project({}, OLD, false);
  await first.prompt();
  await first.edit();
  expect((await first.stop()).model).toContain('✗ old');
  const second = first.conversation('second');
  await second.prompt();
  await second.agent.write({ 'b.js': '' });
  expect(await second.stop()).toEqual({
    model: '',
    user: expect.stringContaining('already failed'),
  });
});

test('a failing test that was asked for ends the turn, uncommitted, until the code is written', async () => {
  const checks = ['[ ! -e a.test.js ] || { echo not ok 1 - rounds; exit 1; }'];
  const { agent, prompt, edit, stop, holds } = project({ checks });
  await prompt('Write the test first, do not fix it yet');
  await agent.write({ 'a.test.js': "it('rounds', () => {});" });
  expect(await stop()).toEqual({ model: '', user: expect.stringContaining('as you asked') });
  await prompt('What does it test?');
  expect(await stop()).toEqual(SILENT);
  expect(holds()).toBe(true);
  await prompt('Go on');
  await edit();
  expect((await stop()).model).toContain('✗ rounds');
});

test('an old failure that the user has fixed is new when the agent brings it back', async () => {
  const { agent, box, prompt, edit, stop } = project();
  box.write({ broken: 'cart\n' });
  await prompt();
  await edit();
  expect((await stop()).model).toBe('');
  box.write({ broken: '' });
  await prompt();
  await agent.write({ broken: 'cart\n' });
  expect((await stop()).model).toContain('✗ cart');
});

test('a failure that was given up on prevents commits until the user commits it', async () => {
  const { agent, box, prompt, edit, stop, holds } = project({ maxAttempts: 1 });
  await prompt();
  await agent.write({ broken: 'cart\n' });
  await stop();
  await stop();
  const held = [];
  for (const paths of [[], ['broken']]) {
    box.git('add', 'check.sh', ...paths);
    box.git('commit', '-qm', 'By hand', '--allow-empty');
    await prompt();
    await edit();
    expect((await stop()).model).toBe('');
    held.push(holds());
  }
  expect(held).toEqual([true, false]);
});

test('a new failure does not hide behind an old one of the same name', async () => {
  const { agent, prompt, stop } = project({}, OLD);
  await prompt();
  await agent.write({ broken: 'old\nold\n' });
  expect((await stop()).model).toContain('✗ old');
});

test('a conflict that the agent resolves by taking one side is tested', async () => {
  const { agent, box, prompt, stop } = project({}, { broken: 'a\n' });
  for (const [branch, broken] of [
    ['other', 'cart\n'],
    ['work', ''],
  ] as const) {
    box.git('switch', '-qc', branch, 'main');
    box.write({ broken });
    box.git('commit', '-qam', branch);
  }
  await prompt();
  await agent.bash('git merge other');
  await agent.bash('git checkout --theirs broken && git commit -qam Merge');
  expect((await stop()).model).toContain('✗ cart');
});

test('a failure that the agent left in a shared file stays its own after a rebase', async () => {
  const { agent, box, prompt, edit, stop, holds } = project({ maxAttempts: 1 }, { broken: '' });
  box.git('switch', '-qc', 'other');
  box.write({ 'b.js': '' });
  box.git('add', '-A');
  box.git('commit', '-qm', 'Other');
  box.git('switch', '-q', 'main');
  box.write({ broken: 'mine\n' });
  await prompt();
  await agent.write({ broken: 'mine\nfresh\n' });
  await stop();
  await stop();
  await prompt();
  await agent.bash('git stash -qu && git rebase -q other && git stash pop -q');
  expect((await stop()).user).not.toMatch(/already failed.*fresh/);
  await prompt();
  await edit();
  expect((await stop()).user).not.toMatch(/already failed.*fresh/);
  expect(holds()).toBe(true);
});
