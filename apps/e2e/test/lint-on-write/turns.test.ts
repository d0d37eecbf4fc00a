import { toldToModel } from '@hooks/kit';
import { expect, test } from 'vitest';
import { project } from '../format-on-write/support.ts';
import { claude, installPacks } from '../support/index.ts';
import { errorsIn, ESLINT, turnIn } from './support.ts';

const eslintTurn = (files = {}, setup = {}) =>
  turnIn({ ...ESLINT, ...files }, { eslint: 'eslint' }, setup);
const kinds = (said: string[]) => said.map((line) => line.split(':')[0]);
const HELD = 'failed, holds';

test('an unused variable waits for Stop', async () => {
  const { write, stop } = await eslintTurn();
  expect(await write('a.js', 'const a = 1;\n')).toEqual([]);
  expect(errorsIn(await stop())).toEqual(['a.js:1 no-unused-vars']);
});

test('mending a syntax error makes no old error new', async () => {
  const { write } = await eslintTurn({ 'a.js': 'old();\n' });
  expect(errorsIn(await write('a.js', 'old();\nif (\n'))).toEqual(['a.js:3 syntax']);
  expect(errorsIn(await write('a.js', 'old();\nfresh();\n'))).toEqual(['a.js:2 no-undef']);
});

test.for([true, false])(
  'sends back within a limit, and holds until the error is gone (git: %s)',
  async (git) => {
    const { box, agent, write, stop } = await eslintTurn({}, { git, options: { maxAttempts: 2 } });
    const attempt = async (n: number) => {
      await write('a.js', `missing();\n// ${n}\n`);
      return kinds(await stop());
    };
    expect(await attempt(1)).toEqual(['keepWorking', HELD]);
    expect(await attempt(2)).toEqual(['keepWorking', HELD]);
    expect(await attempt(3)).toEqual(['tellUser', HELD]);
    await agent.prompt();
    expect(kinds(await stop())).toEqual([HELD]);
    expect(await attempt(4)).toEqual([HELD]);
    await agent.prompt();
    await write('b.js', 'other();\n');
    expect(kinds(await stop())).toEqual(['keepWorking', HELD]);
    box.write({ 'a.js': '', 'b.js': '' });
    await agent.prompt();
    expect(await stop()).toEqual(['passed: ESLint']);
  },
);

test("the user's errors and moved errors are not the agent's", async () => {
  const filler = '//\n'.repeat(9);
  const { box, agent, write, stop } = await eslintTurn({ 'a.js': filler, 'old.js': 'old();\n' });
  box.write({ 'a.js': `before();\n${filler}`, 'mine.js': 'mine();\n' });
  await agent.prompt();
  await write('a.js', `before();\n${filler}// Done.\n`);
  await agent.bash('git mv old.js moved.js');
  box.write({ 'a.js': `before();\nduring();\n${filler}// Done.\n` });
  await agent.bash('true');
  expect(await stop()).toEqual(['passed: ESLint']);
});

test('an error from a command, or from a turn that was interrupted, is found at Stop', async () => {
  const { agent, stop } = await eslintTurn();
  await agent.bash('echo "first();" > a.js');
  await agent.prompt();
  await agent.bash('echo "second();" > b.js && git add b.js && git commit -qm b');
  expect(errorsIn(await stop())).toEqual(['a.js:1 no-undef', 'b.js:1 no-undef']);
});

test('a linter that hangs costs one wait', async () => {
  const { write } = await eslintTurn({ 'eslint.config.mjs': 'for (;;);' });
  expect(await write('a.js', 'a();\n')).toEqual([expect.stringMatching(/^tellUser: .*timed out/)]);
  expect(await write('a.js', 'b();\n')).toEqual([]);
});

test('in the real client an edit draws an error, the agent mends it, and the commit follows', async () => {
  const files = {
    ...ESLINT,
    '.prettierrc': '{}',
    'cart.js': 'old();\nexport const total = 0;\n',
    '.claude/hook-packs.json': '{ "smart-commit": { "model": false } }',
  };
  const box = project(files, { eslint: 'eslint', prettier: 'prettier' }, true);
  installPacks(box, 'lint-on-write', 'format-on-write', 'smart-commit');
  box.git('add', '-A');
  box.git('commit', '-qm', 'Add hooks');
  box.git('switch', '-qc', 'tax');
  const file_path = box.path('cart.js');
  const edit = (old_string: string, new_string: string) => ({
    tool: 'Edit',
    input: { file_path, old_string, new_string },
  });
  const { requests } = await claude(box, {
    turns: [
      { tool: 'Read', input: { file_path } },
      edit('0;', '1; export const tax=rate*2'),
      'Done.',
      edit('rate * 2', '2'),
      'Mended.',
    ],
  });
  // Formatting has put it on a line of its own.
  expect(toldToModel(requests[2]!)).toContain("cart.js:3 no-undef: 'rate' is not defined.");
  expect(toldToModel(requests[3]!)).toContain('1 new error');
  expect(requests.map(toldToModel).join()).not.toContain("'old' is not");
  expect(box.git('rev-list', '--count', 'main..')).toBe('1');
  expect(box.git('show', 'HEAD:cart.js')).toContain('tax = 2;');
});
