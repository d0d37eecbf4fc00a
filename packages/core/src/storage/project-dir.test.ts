import { expect, test } from 'vitest';
import { pathWithin } from './project-dir.ts';

test.for([
  ['/shop', ''],
  ['/shop/src/a.ts', 'src/a.ts'],
  ['/shop/..hidden', '..hidden'],
  ['/shop/../a.ts', undefined],
  ['/shop-old/a.ts', undefined],
] as const)('%s from /shop is %j', ([path, expected]) => {
  expect(pathWithin('/shop', path)).toBe(expected);
});
