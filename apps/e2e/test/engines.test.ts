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
  expect(tooNew).toEqual(['node-notifier']);
});
