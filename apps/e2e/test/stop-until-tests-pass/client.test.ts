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
