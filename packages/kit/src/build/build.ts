import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { removeTree } from '@hooks/core';
import { MANIFEST_FILE } from '@hooks/core/runtime';
import { bundleHook } from './bundle.ts';
import { loadDeclaration } from './declaration.ts';
import { copyExtras } from './extras.ts';
import { writeJson } from './json-file.ts';
import { manifestOf } from './manifest.ts';
import { noticesOf } from './notices.ts';
import { bundlePackageEntries } from './package-entries.ts';
import { writePluginManifest } from './plugin.ts';
import { updateReadme } from './readme.ts';

/** Derives everything that a pack ships from the default export of its `src/index.ts`. */
export async function buildPack(dir: string): Promise<void> {
  const packageDir = resolve(dir);
  const dist = join(packageDir, 'dist');
  const hookDir = join(dist, 'hook');
  removeTree(dist);
  mkdirSync(hookDir, { recursive: true });

  const declaration = await loadDeclaration(packageDir);
  const [bundled, inEntries] = await Promise.all([
    bundleHook(packageDir, declaration, hookDir),
    bundlePackageEntries(packageDir, declaration),
  ]);
  writeFileSync(join(dist, 'NOTICES'), noticesOf(packageDir, inEntries));
  copyExtras(packageDir, declaration.extras, join(dist, `${declaration.name}-extras`));

  const manifest = manifestOf(packageDir, declaration, bundled);
  writeJson(join(hookDir, MANIFEST_FILE), manifest);
  writeJson(join(dist, 'settings.json'), { hooks: manifest.hooks });
  writeJson(join(dist, 'options.schema.json'), manifest.options);
  writePluginManifest(packageDir, manifest);
  updateReadme(join(packageDir, 'README.md'), manifest);
}
