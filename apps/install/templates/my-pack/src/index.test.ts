import { runBash } from '@hooks/kit';
import { expect, test } from 'vitest';
import pack from './index.ts';

test.for([
  ['npm publish', 'deny'],
  ['npm test && sudo bash -c "pnpm publish --tag next"', 'deny'],
  ['npm publish --dry-run', undefined],
  ['echo npm publish', undefined],
] as const)('%s -> %s', async ([command, kind]) => {
  expect((await runBash(pack, command))?.kind).toBe(kind);
});
