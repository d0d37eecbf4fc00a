import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { findProjectDir, pathWithin } from './project-dir.ts';

test.for([
  ['/shop', ''],
  ['/shop/src/a.ts', 'src/a.ts'],
  ['/shop/..hidden', '..hidden'],
  ['/shop/../a.ts', undefined],
  ['/shop-old/a.ts', undefined],
] as const)('%s from /shop is %j', ([path, expected]) => {
  expect(pathWithin('/shop', path)).toBe(expected);
});

test('an empty folder named .git makes no project', () => {
  const top = mkdtempSync(join(tmpdir(), 'project-'));
  onTestFinished(() => rmSync(top, { recursive: true }));
  for (const dir of ['.git', 'shop/src']) mkdirSync(join(top, dir), { recursive: true });
  writeFileSync(join(top, 'shop/package.json'), '{}');
  expect(findProjectDir(join(top, 'shop/src'))).toBe(join(top, 'shop'));
  writeFileSync(join(top, '.git/HEAD'), 'ref: refs/heads/main\n');
  expect(findProjectDir(join(top, 'shop/src'))).toBe(top);
});
