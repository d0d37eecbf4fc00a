import { existsSync, mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { removeFile, removeTree } from './remove.ts';

test('a tree goes whole, and what its links lead to stays', () => {
  const [tree, outside] = ['计划', 'kept'].map((name) => mkdtempSync(join(tmpdir(), name)));
  mkdirSync(join(tree, 'a/b'), { recursive: true });
  for (const dir of [join(tree, 'a/b'), outside]) writeFileSync(join(dir, 'é.txt'), '');
  symlinkSync(outside, join(tree, 'link'), 'junction');
  symlinkSync(join(tree, 'nowhere'), join(tree, 'dangling'), 'junction');

  expect(() => removeFile(tree)).toThrow();
  removeTree(tree);
  expect([existsSync(tree), existsSync(join(outside, 'é.txt'))]).toEqual([false, true]);
  expect(() => [removeTree(tree), removeFile(tree)]).not.toThrow();
});
