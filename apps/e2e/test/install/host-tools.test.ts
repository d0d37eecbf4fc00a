import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { createSandbox } from '@hooks/kit';
import { test } from 'vitest';
import { checkout } from '../support/index.ts';
import { CLI, PACKS, type } from './support.ts';

const eslintConfig = (rules: string) => ({
  'eslint.config.mjs': `import js from '@eslint/js';\nexport default [${rules}];\n`,
});

test.for([
  ['prettier --check .claude', {}],
  [
    'prettier --check .claude',
    { '.prettierrc': '{ "useTabs": true, "semi": false, "printWidth": 120 }' },
  ],
  ['eslint --max-warnings 0 .', eslintConfig('js.configs.recommended')],
  ['eslint --max-warnings 0 .', eslintConfig('')],
  ['oxlint --deny-warnings --no-error-on-unmatched-pattern .claude', {}],
  ['biome check --error-on-warnings .claude', { 'biome.json': '{}' }],
] as const)('the installed packs do not trip %s with %j', async ([command, files]) => {
  const box = createSandbox({ git: true, files });
  const modules = join(checkout, 'apps/e2e/node_modules');
  symlinkSync(modules, box.path('node_modules'));
  box.env.PATH = [join(checkout, 'node_modules/.bin'), join(modules, '.bin'), box.env.PATH].join(
    ':',
  );
  await type(box, `node "${CLI}" ${PACKS.join(' ')}`);
  await type(box, command);
});
