import { chmodSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

import type { Declaration } from '@hooks/core/declaration';
import { build } from 'rolldown';
import { FAST_START, inputFrom, modulesIn } from './rolldown.ts';
import { typesOf } from './types.ts';

/** Writes the package's bin, and its declaration as a typed module. Gives the modules that went in. */
export async function bundlePackageEntries(
  packageDir: string,
  declaration: Declaration,
): Promise<string[]> {
  const dir = join(packageDir, 'dist');
  // The pack itself does not depend on @hooks/setup, so the kit's own copy is named by path.
  const setup = createRequire(import.meta.url).resolve('@hooks/setup');
  const bin = `
    import { runPackBin } from ${JSON.stringify(setup)};
    void runPackBin(require('node:path').dirname(__dirname));
  `;
  const built = await Promise.all([
    build({
      ...inputFrom(packageDir, { bin }),
      output: {
        ...FAST_START,
        file: join(dir, 'bin.cjs'),
        codeSplitting: false,
        postBanner: '#!/usr/bin/env node',
      },
    }),
    build({
      ...inputFrom(packageDir, { index: `export { default } from './index.ts';` }),
      output: {
        dir,
        format: 'esm',
        entryFileNames: 'index.js',
        chunkFileNames: 'parts/[name].js',
        comments: false,
      },
    }),
  ]);
  chmodSync(join(dir, 'bin.cjs'), 0o755);
  writeFileSync(join(dir, 'index.d.ts'), typesOf(declaration));
  return built.flatMap(modulesIn);
}
