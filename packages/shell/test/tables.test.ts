import { expect, test } from 'vitest';
import { CHANGERS } from '../src/files/programs.ts';
import { READERS } from '../src/files/readers.ts';
import { CHANGES_FILES, READS_FILES, WRAPPERS } from '../src/programs/names.ts';
import { PLAIN_WRAPPERS } from '../src/programs/wrapper-table.ts';

test.for([
  ['changers', CHANGERS, CHANGES_FILES],
  ['readers', READERS, READS_FILES],
  ['wrappers', PLAIN_WRAPPERS, WRAPPERS],
] as const)('all %s are among the names that load their table', ([, table, names]) => {
  expect(names.split(' ')).toEqual(expect.arrayContaining(Object.keys(table)));
});
