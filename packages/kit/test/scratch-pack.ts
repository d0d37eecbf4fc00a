import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { buildPack } from '../src/build/build.ts';
import { createSandbox, type Files } from '../src/index.ts';

/** Builds a pack from source text, and gives its folder. */
export async function buildScratchPack(files: Files) {
  const manifest = { name: 'scratch', version: '1.2.3', license: 'MIT', type: 'module' };
  const box = createSandbox({ files: { 'package.json': JSON.stringify(manifest), ...files } });
  symlinkSync(join(import.meta.dirname, '../node_modules'), box.path('node_modules'), 'junction');
  await buildPack(box.project);
  return box;
}
