import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { bashPayload, createSandbox, runHook, type Sandbox } from '../src/index.ts';
import { buildScratchPack } from './scratch-pack.ts';

const packWith = (option: string) =>
  buildScratchPack({
    'src/options.ts': `import { option } from '@hooks/core';
      import * as z from 'zod/mini';
      export const options = z.strictObject({ word: ${option} });`,
    'src/index.ts': `import { definePack, deny } from '@hooks/core';
      export default definePack({
        name: 'scratch', summary: 'Refuses a word.', onError: 'ask',
        options: () => import('./options.ts'),
        hooks: { beforeBash: ({ tool_input }, { word }) => tool_input.command.match(word) ? deny('No.') : undefined },
      });`,
  });

async function call(built: Sandbox, command: unknown, options: object = {}) {
  const box = createSandbox({ files: { '.claude/hook-packs.json': JSON.stringify(options) } });
  const payload = { ...bashPayload(box, ''), tool_input: { command } };
  const { stdout } = await runHook(box, built.path('dist/hook/hook.cjs'), payload);
  // The code cache holds each chunk that was loaded.
  const cache = join(box.home, '.cache');
  const loadsZod = readdirSync(cache, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.chunk'))
    .some((name) => readFileSync(join(cache, name), 'latin1').includes('_zod'));
  return { stdout, loadsZod };
}

let pack: Sandbox;
beforeAll(async () => {
  pack = await packWith(`option(z.string(), 'nuke', 'A word.')`);
});

test.for([
  ['the defaults', 'nuke', {}, 'No.', false],
  ["another pack's options", 'nuke', { other: { word: 1 } }, 'No.', false],
  ['its own options', 'wipe', { scratch: { word: 'wipe' } }, 'No.', true],
  ['faulty options', 'nuke', { scratch: { wrod: 'a' } }, 'did you mean', true],
  ['a faulty payload', 7, {}, 'tool_input.command', true],
] as const)('with %s', async ([, command, options, said, loadsZod]) => {
  expect(await call(pack, command, options)).toEqual({
    stdout: expect.stringContaining(said),
    loadsZod,
  });
});

test('a default that JSON cannot hold is left to the schema', async () => {
  const built = await packWith(`option(z.any(), /NUKE/i, 'A pattern.')`);
  expect((await call(built, 'nuke')).stdout).toContain('No.');
  expect((await call(built, 'ls')).stdout).toBe('');
});
