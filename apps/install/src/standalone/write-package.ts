import { copyFileSync, cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { readText } from '@hooks/core';
import { paint, shortPath } from '@hooks/setup';
import { DIST } from '../catalog.ts';
import { LIBRARY_TARBALL, PACKAGE_TEMPLATE } from './template.ts';

type Versions = Record<string, string>;
interface PackageJson {
  readonly dependencies?: Versions;
  readonly devDependencies?: Versions;
}

const SCOPE = '@hooks/';
const SOURCES = join(DIST, 'sources');

/**
 * Makes a package that builds and tests on its own out of one of the embedded sources. Our
 * libraries go into its `vendor` folder as tarballs, so that it needs none of them from a registry.
 */
export function writePackage(source: string, dir: string, fields: object): void {
  if (existsSync(dir) && readdirSync(dir).length > 0)
    throw new Error(`${dir} is not empty. Name a new folder.`);
  const own = copyPackage(join(SOURCES, source), dir);
  const tooling = copyPackage(join(DIST, 'standalone'), dir);
  // npm leaves a file of this name out of every tarball.
  writeFileSync(join(dir, '.gitignore'), 'node_modules/\n/dist/\n/.claude-plugin/\n');
  const needed = vendor(dir, own.devDependencies ?? {});
  writePackageJson(dir, {
    ...own,
    ...fields,
    ...tooling,
    devDependencies: { ...needed, ...tooling.devDependencies },
  });

  const folder = shortPath(dir).replace(/^(?=\w)/, './');
  console.log(`${paint.green('✓')} Wrote ${folder}. Its rules start in src/index.ts.

  ${paint.dim('test')}     cd ${folder} && npm install && npm test
  ${paint.dim('install')}  npx @hooks/install ${folder}`);
}

/** Copies the tarballs of the libraries among these dependencies, and of theirs, and points to them. */
function vendor(dir: string, dependencies: Versions): Versions {
  const versions = new Map(Object.entries(dependencies));
  mkdirSync(join(dir, 'vendor'));
  // A map's iterator also visits what is added meanwhile.
  for (const name of versions.keys()) {
    if (!name.startsWith(SCOPE)) continue;
    const library = name.slice(SCOPE.length);
    copyFileSync(join(SOURCES, library, LIBRARY_TARBALL), join(dir, 'vendor', `${library}.tgz`));
    versions.set(name, `file:vendor/${library}.tgz`);
    const manifest = JSON.parse(readText(join(SOURCES, library, PACKAGE_TEMPLATE))) as PackageJson;
    for (const other of Object.keys(manifest.dependencies ?? {})) {
      if (other.startsWith(SCOPE) && !versions.has(other)) versions.set(other, '');
    }
  }
  return Object.fromEntries(versions);
}

/** Copies an embedded package's files, and gives the package.json that is still to be written. */
function copyPackage(from: string, to: string): PackageJson {
  const template = join(from, PACKAGE_TEMPLATE);
  cpSync(from, to, { recursive: true, filter: (path) => basename(path) !== PACKAGE_TEMPLATE });
  return JSON.parse(readText(template)) as PackageJson;
}

function writePackageJson(dir: string, manifest: object): void {
  writeFileSync(join(dir, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
}
