import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { removeTree } from '@hooks/core';
import { FAST_START, inputFrom, modulesIn, noticesOf } from '@hooks/kit/build';
import { defineConfig, type Plugin } from 'rolldown';
import { embedPacks } from './embed-packs.ts';
import { embedSources } from './embed-sources.ts';

const packageDir = process.cwd();
const dist = join(packageDir, 'dist');

const embed: Plugin = {
  name: 'embed',
  renderStart: () => removeTree(dist),
  writeBundle(_, bundle) {
    const modules = modulesIn({ output: Object.values(bundle) });
    writeFileSync(join(dist, 'NOTICES'), noticesOf(packageDir, modules));
    chmodSync(join(dist, 'cli.cjs'), 0o755);
    embedPacks(dist);
    embedSources(dist);
  },
};

export default defineConfig({
  ...inputFrom(packageDir, {}),
  input: { cli: 'src/cli.ts' },
  plugins: [embed],
  output: {
    ...FAST_START,
    dir: dist,
    entryFileNames: '[name].cjs',
    chunkFileNames: '[name].cjs',
    postBanner: ({ isEntry }) => (isEntry ? '#!/usr/bin/env node' : ''),
  },
});
