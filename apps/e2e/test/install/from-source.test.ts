import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { toldToModel } from '@hooks/kit';
import { expect, test } from 'vitest';
import { bash, checkout, claude } from '../support/index.ts';
import { freshRepository, newcomer, type, verdictOn } from './support.ts';

const SLOW = { timeout: 900_000 };

test(
  "the README's first command, from a clone, stops the real client from deleting src",
  SLOW,
  async () => {
    const box = newcomer();
    const clone = join(box.project, '../hooks');
    freshRepository(clone, box);
    const [, command] = /```sh\n(npx [^#\n]*)/.exec(
      readFileSync(join(checkout, 'README.md'), 'utf8'),
    )!;
    expect(await type(box, command!)).toContain('guard-rm');
    expect(box.exists('../hooks/node_modules/vitest')).toBe(false);
    expect(box.exists('../hooks/apps/e2e/node_modules')).toBe(false);
    expect(box.git('-C', clone, 'status', '--porcelain')).toBe('');

    box.write({ 'dist/out.js': '' });
    const { requests } = await claude(box, {
      turns: [bash('rm -rf src'), bash('rm -rf dist')],
      env: { PATH: process.env.PATH! },
    });
    expect(requests.map(toldToModel).join('\n')).toContain('This would delete src/');
    expect(box.exists('src/cart.ts')).toBe(true);
    expect(box.exists('dist')).toBe(false);
  },
);

test('npx with a git URL', SLOW, async () => {
  const box = newcomer();
  const repository = join(box.home, 'hooks');
  freshRepository(repository, box);
  await type(box, `npx -y git+file://${repository} guard-rm`);
  expect(await verdictOn(box, 'rm -rf src')).toBe('ask');
});
