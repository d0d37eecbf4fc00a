import { chmodSync } from 'node:fs';
import { createSandbox, toldToModel } from '@hooks/kit';
import { expect, test } from 'vitest';
import { bash, claude, installPacks } from '../support/index.ts';

const PASSWORD = ['Kite', '62', 'wren'].join('');
const MIGRATION = 'db/migrations/20300101000000_orders.sql';

test('the real client runs a read, and stops a reset and an edit to a shipped migration', async () => {
  const box = createSandbox({
    git: true,
    files: {
      '.env': `DATABASE_URL=postgres://app:${PASSWORD}@db.prod.invalid/shop\n`,
      // It stands in for the tool, so that nothing connects anywhere.
      'bin/dbmate': '#!/bin/sh\necho "$1" >> ran.txt\n',
      [MIGRATION]: 'create table orders ();\n',
    },
  });
  chmodSync(box.path('bin/dbmate'), 0o755);
  installPacks(box, 'guard-migrations');

  const { requests } = await claude(box, {
    turns: [
      bash('bin/dbmate status'),
      bash('bin/dbmate drop'),
      bash('DATABASE_URL=postgres://localhost/shop_test bin/dbmate up'),
      { tool: 'Read', input: { file_path: box.path(MIGRATION) } },
      { tool: 'Write', input: { file_path: box.path(MIGRATION), content: 'changed' } },
    ],
  });

  const told = requests.map(toldToModel).join('\n');
  expect(box.read('ran.txt')).toBe('status\nup\n');
  expect(told).toContain(
    'dbmate drop destroys data in db.prod.invalid/shop (DATABASE_URL in .env)',
  );
  expect(told).toContain('Add a new migration instead.');
  expect(told).not.toContain(PASSWORD);
  expect(box.read(MIGRATION)).toBe('create table orders ();\n');
});
