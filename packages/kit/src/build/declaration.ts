import { createRequire } from 'node:module';
import { join } from 'node:path';
import { removeTree } from '@hooks/core';
import type { Declaration } from '@hooks/core/declaration';
import { build } from 'rolldown';
import { inputFrom } from './rolldown.ts';

// It is read inside the bundle, so that the pack and its reader share one copy of core and zod.
const READER = `
import { declarationOf } from '@hooks/core/declaration';
import pack from './index.ts';
export const declaration = declarationOf(pack);
`;

export async function loadDeclaration(packageDir: string): Promise<Declaration> {
  const dir = join(packageDir, 'dist', 'declaration');
  try {
    await build({
      ...inputFrom(packageDir, { read: READER }),
      output: { dir, format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name].cjs' },
    });
    const loaded = createRequire(dir)(join(dir, 'read.cjs')) as {
      declaration: Promise<Declaration>;
    };
    return await loaded.declaration;
  } finally {
    removeTree(dir);
  }
}
