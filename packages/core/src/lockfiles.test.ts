import { expect, test } from 'vitest';
import { isLockfile } from './lockfiles.ts';

test.for([
  ['web/package-lock.json', true],
  ['packages.lock.json', true],
  ['Cargo.lock', true],
  ['gradle.lockfile', true],
  ['.terraform.lock.hcl', true],
  ['api\\go.sum', true],
  ['src/lock.json', false],
  ['unlock.yaml', false],
  ['cache/.lock', false],
  ['logo.sum', false],
] as const)('%s: %s', ([path, expected]) => {
  expect(isLockfile(path)).toBe(expected);
});
