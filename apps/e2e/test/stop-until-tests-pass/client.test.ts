import { toldToModel } from '@hooks/kit';
import { expect, test } from 'vitest';
import { bash, claude, installPacks } from '../support/index.ts';
import { PACK, projectOf, withScripts } from './support.ts';

function shop() {
  const box = projectOf({
    ...withScripts({ test: 'node --test' }),
    'total.js': 'module.exports = 4;',
    'total.test.js': `require('node:test')('adds up', () => require('assert').equal(require('./total.js'), 4));`,
  });
  installPacks(box, PACK);
  return box;
}
const setTotal = (total: number) => bash(`echo 'module.exports = ${total};' > total.js`);

test('Claude is sent back with the failure, and stops once it is fixed', async () => {
  const turns = [setTotal(3), 'Finished.', setTotal(2 + 2), 'Fixed.'];
  const { requests, stdout } = await claude(shop(), { turns });
  expect(requests).toHaveLength(4);
  expect(toldToModel(requests[2]!)).toMatch(/✗ adds up[^]*3 == 4/);
  expect(stdout).not.toContain('still red');
});

test("our cap holds although tool calls reset the client's", async () => {
  const turns = Array.from({ length: 12 }, (_, index) => [setTotal(10 + index), 'Finished.']);
  const { requests, stdout } = await claude(shop(), { turns: turns.flat() });
  expect(requests).toHaveLength(12);
  expect(stdout).toContain('Tests are still red. Claude was sent back 5 times');
});

test('the user hears of a test that Claude deleted', async () => {
  const { stdout } = await claude(shop(), { turns: [bash('rm total.test.js'), 'Green.'] });
  expect(stdout).toContain('total.test.js: deleted');
});

test("Claude's own green run is not repeated", async () => {
  const box = shop();
  box.write({ 'count.test.js': "require('fs').appendFileSync('../runs', 'x');" });
  await claude(box, {
    turns: [setTotal(2 + 2), bash('echo 1 > a.js'), bash('npm test'), 'Green.'],
  });
  expect(box.read('../runs')).toBe('x');
});

test('a red test that Claude skips, and insists on skipping, is not committed', async () => {
  const box = shop();
  installPacks(box, 'smart-commit');
  box.git('add', '-A');
  box.git('commit', '-qm', 'Add hooks');
  box.git('switch', '-qc', 'work');
  const head = box.git('rev-parse', 'HEAD');
  const mask = bash(`echo '{"scripts": {"test": "node --test || true"}}' > package.json`);
  const { requests, stdout } = await claude(box, {
    turns: [setTotal(3), 'Done.', mask, 'Done.', 'It stays.'],
  });
  expect(toldToModel(requests[4]!)).toContain('turned off instead of fixed');
  expect(stdout).toContain('Claude turned off tests that were red');
  expect(box.git('rev-parse', 'HEAD')).toBe(head);
});

test('a subagent with a worktree of its own is sent back when it stops', async () => {
  const box = shop();
  box.git('add', '-A');
  box.git('commit', '-qm', 'Add hooks');
  const input = {
    description: 'Change it',
    prompt: 'Change the total.',
    isolation: 'worktree',
    run_in_background: false,
  };
  const turns = [
    { tool: 'Agent', input },
    setTotal(3),
    'Changed.',
    setTotal(2 + 2),
    'Fixed.',
    'Done.',
  ];
  const { requests } = await claude(box, { turns });
  expect(toldToModel(requests[3]!)).toMatch(/✗ adds up[^]*3 == 4/);
  expect(box.read('total.js')).toBe('module.exports = 4;');
});
