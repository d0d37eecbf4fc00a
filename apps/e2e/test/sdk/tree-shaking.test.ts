import { createRequire } from 'node:module';
import { join } from 'node:path';
import { createSandbox } from '@hooks/kit';
import { expect, test } from 'vitest';
import { packageDir } from '../support/index.ts';

const { build } = createRequire(join(packageDir('kit'), 'package.json'))('rolldown');

test('a bundle holds only the schemas that it imports', async () => {
  const schemas = JSON.stringify(join(packageDir('core'), 'src/schemas/index.ts'));
  const box = createSandbox({
    files: { 'hook.js': `export { bashInput, preToolUseInput } from ${schemas};` },
  });
  const { output } = await build({ input: box.path('hook.js'), write: false });
  const declared = output[0].code.match(/(?<=^(?:const|var) )\w+(?:Input|Output|Handler)\b/gm);
  expect(new Set(declared)).toEqual(new Set(['bashInput', 'preToolUseInput']));
  expect(output[0].code).not.toMatch(/Elicitation|hookEventName|ZodUnion|ZodEnum/);
});
