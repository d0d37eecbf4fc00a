import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packageDir } from '../support/index.ts';

test('the secret scan ships without node-forge', () => {
  const dir = join(packageDir('guard-push'), 'dist/hook/chunks');
  const holding = (text: string) =>
    readdirSync(dir).filter((name) => readFileSync(join(dir, name), 'utf8').includes(text));
  expect(holding('secretlint-rule-github')).toHaveLength(1);
  expect(holding('usePureJavaScript')).toEqual([]);
});
