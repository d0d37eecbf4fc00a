import { basename, join } from 'node:path';
import { readText, removeTree } from '@hooks/core';
import { packageJsonIn, writeJson } from '@hooks/kit/build';
import { create } from 'tar';
import { parse } from 'yaml';
import { LIBRARY_TARBALL, PACKAGE_TEMPLATE } from '../standalone/template.ts';
import { copyParts, isPack, packageDirs } from './workspace.ts';

/** Copies what `fork` and `new` write out: the source of each pack and library, and the templates. */
export function embedSources(root: string, dist: string): void {
  const resolve = (dir: string, copy: string): void =>
    writeJson(join(copy, PACKAGE_TEMPLATE), withoutCatalog(root, dir));
  const templates = join(root, 'apps', 'install', 'templates');
  for (const dir of [...packageDirs(root), join(templates, 'my-pack')]) {
    const copy = join(dist, 'sources', basename(dir));
    if (isPack(dir)) copyParts(dir, copy, ['src', 'test', 'README.md', 'LICENSE']);
    else packLibrary(root, dir, copy);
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

/** Leaves a library's tarball in `copy`. Its source goes in too, for the bundler and for readers. */
function packLibrary(root: string, dir: string, copy: string): void {
  const contents = join(copy, 'package');
  const { files = [], ...manifest } = withoutCatalog(root, dir) as { files?: string[] };
  const parts = [...files.filter((part) => !part.startsWith('!')), 'README.md', 'LICENSE'];
  copyParts(dir, contents, parts, (path) => !path.endsWith('.test.ts'));
  // The package that holds the tarballs lists each of them, which answers for these.
  const text = JSON.stringify({ ...manifest, scripts: undefined, devDependencies: undefined });
  writeJson(join(contents, 'package.json'), JSON.parse(text.replace(/"workspace:[*^]"/g, '"*"')));
  create(
    {
      file: join(copy, LIBRARY_TARBALL),
      cwd: copy,
      gzip: true,
      portable: true,
      noMtime: true,
      sync: true,
    },
    ['package'],
  );
  removeTree(contents);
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
