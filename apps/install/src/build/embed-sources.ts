import { mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { readJson, readText, removeTree } from '@hooks/core';
import { packageJsonIn, writeJson, type PackageJson } from '@hooks/kit/build';
import { create } from 'tar';
import { parse } from 'yaml';
import { copyParts, isPack, packageDirs, ROOT } from './workspace.ts';

const TEMPLATES = join(ROOT, 'apps/install/templates');
const SCOPE = '@hooks/';

/** What `fork` and `new` write out: each pack as a package of its own, and each library's tarball. */
export function embedSources(dist: string): void {
  for (const dir of [...packageDirs(), join(TEMPLATES, 'my-pack')]) {
    if (isPack(dir)) writeStandalone(dir, join(dist, 'sources', basename(dir)));
    else packLibrary(dir, join(dist, 'vendor'));
  }
}

function writeStandalone(dir: string, copy: string): void {
  copyParts(dir, copy, ['src', 'test', 'README.md', 'LICENSE']);
  copyParts(join(TEMPLATES, 'standalone'), copy, ['vitest.config.ts']);
  const base = readJson(join(ROOT, 'tsconfig.base.json')) as { compilerOptions: object };
  const compilerOptions = { ...base.compilerOptions, typeRoots: undefined, noEmit: true };
  writeJson(join(copy, 'tsconfig.json'), { ...base, compilerOptions });

  const [own, tooling] = [manifestOf(dir), manifestOf(join(TEMPLATES, 'standalone'))];
  const versions = new Map(Object.entries({ ...own.devDependencies, ...tooling.devDependencies }));
  // A map's iterator also visits what is added meanwhile.
  for (const name of versions.keys()) {
    if (!name.startsWith(SCOPE)) continue;
    const library = name.slice(SCOPE.length);
    const { dependencies = {} } = packageJsonIn(join(ROOT, 'packages', library));
    for (const other of [name, ...Object.keys(dependencies)].filter((it) => it.startsWith(SCOPE)))
      versions.set(other, `file:vendor/${other.slice(SCOPE.length)}.tgz`);
  }
  writeJson(join(copy, 'package.template'), {
    ...own,
    ...tooling,
    // A fork keeps the pack's name, and so its options. The package's new name keeps `update` off it.
    name: own.name.replace(/^@hooks\/(.*)/, '$1-fork'),
    devDependencies: Object.fromEntries(versions),
  });
}

/** Its source goes in too, for the bundler and for readers. */
function packLibrary(dir: string, cwd: string): void {
  const contents = join(cwd, 'package');
  const { files = [], ...manifest }: PackageJson & { files?: string[] } = manifestOf(dir);
  const parts = [...files.filter((part) => !part.startsWith('!')), 'README.md', 'LICENSE'];
  mkdirSync(contents, { recursive: true });
  copyParts(dir, contents, parts, (path) => !path.endsWith('.test.ts'));
  writeJson(join(contents, 'package.json'), { ...manifest, scripts: {}, devDependencies: {} });
  const file = join(cwd, `${basename(dir)}.tgz`);
  create({ file, cwd, gzip: { level: 9 }, portable: true, noMtime: true, sync: true }, ['package']);
  removeTree(contents);
}

/** A package.json that npm can read. The package that holds the tarballs lists each, which answers for `*`. */
function manifestOf(dir: string): PackageJson {
  const { catalog } = parse(readText(join(ROOT, 'pnpm-workspace.yaml')));
  return JSON.parse(readText(join(dir, 'package.json')), (key, value) =>
    value === 'catalog:' ? catalog[key] : String(value).startsWith('workspace:') ? '*' : value,
  );
}
