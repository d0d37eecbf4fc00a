import { basename, join } from 'node:path';
import { readText } from '@hooks/core';
import { packageJsonIn, writeJson } from '@hooks/kit/build';
import { parse } from 'yaml';
import { PACKAGE_TEMPLATE } from '../standalone/template.ts';
import { copyParts, isPack, packageDirs } from './workspace.ts';

/** Copies what `fork` and `new` write out: the source of each pack and library, and the templates. */
export function embedSources(root: string, dist: string): void {
  const resolve = (dir: string, copy: string): void =>
    writeJson(join(copy, PACKAGE_TEMPLATE), withoutCatalog(root, dir));
  const templates = join(root, 'apps', 'install', 'templates');
  for (const dir of [...packageDirs(root), join(templates, 'my-pack')]) {
    const copy = join(dist, 'sources', basename(dir));
    const isLibrary = !isPack(dir);
    const parts = ['src', 'README.md', 'LICENSE', ...(isLibrary ? ['dist', 'bin'] : ['test'])];
    copyParts(dir, copy, parts, (path) => !(isLibrary && path.endsWith('.test.ts')));
    resolve(dir, copy);
  }
  const standalone = join(dist, 'standalone');
  copyParts(join(templates, 'standalone'), standalone, ['vitest.config.ts']);
  resolve(join(templates, 'standalone'), standalone);
  const base = JSON.parse(readText(join(root, 'tsconfig.base.json'))) as {
    compilerOptions: object;
  };
  writeJson(join(standalone, 'tsconfig.json'), {
    ...base,
    compilerOptions: { ...base.compilerOptions, typeRoots: undefined, noEmit: true },
  });
}

/** A package.json with the versions that `catalog:` stands for. */
function withoutCatalog(root: string, dir: string): unknown {
  const workspace = parse(readText(join(root, 'pnpm-workspace.yaml'))) as {
    catalog: Record<string, string>;
  };
  return JSON.parse(JSON.stringify(packageJsonIn(dir)), (key, value: unknown) =>
    value === 'catalog:' ? workspace.catalog[key] : value,
  );
}
