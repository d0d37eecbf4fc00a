import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import semver from 'semver';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { checkout } from './support/index.ts';

const read = (file) => parse(readFileSync(join(checkout, file), 'utf8'));

test('every package supports our oldest Node', () => {
  const oldest = semver.minVersion(read('package.json').engines.node);
  const tooNew = Object.entries(read('pnpm-lock.yaml').packages)
    .filter(([, { engines }]) => !semver.satisfies(oldest, engines?.node ?? '*'))
    .map(([id]) => id.replace(/@[^@]+$/, ''));
  // Its older versions lack an Apple silicon binary. notify-idle's tests run it on this Node.
  const shipped = ['node-notifier'];
  // A peer in the benchmark, which runs it on this Node too, and what it brings.
  const compared = ['eslint_d', 'hashery', 'hookified', 'qified'];
  expect(tooNew).toEqual([...shipped, ...compared].sort());
});
