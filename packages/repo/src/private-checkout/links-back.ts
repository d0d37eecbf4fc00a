import { readdirSync, readFileSync, realpathSync, type Dirent } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { attempt, escapeRegExp } from '@hooks/core';
import { dependencyFolderOf } from './links.ts';

/** The files in which pip, uv, Poetry and setuptools record an editable install. */
const EDITABLE = /\.(?:pth|egg-link)$|^_+editable.*\.py$/;

/** The folders of the live tree's own source that the linked dependencies lead to. */
export function linksBack(liveRoot: string, linked: readonly string[]): string[] {
  const folders = [...new Set(linked.flatMap((path) => dependencyFolderOf(path) ?? []))];
  const reached = folders
    .map((folder) => join(liveRoot, folder))
    .flatMap((folder) => [...linkedPackages(folder), ...editableInstalls(folder, liveRoot)])
    .filter((path) => `${path}${sep}`.startsWith(`${liveRoot}${sep}`))
    .map((path) => relative(liveRoot, path).replaceAll(sep, '/'))
    .filter((path) => !folders.some((folder) => `${path}/`.startsWith(`${folder}/`)));
  return [...new Set(reached)].toSorted();
}

/** A package is at `name`, or at `scope/name` in npm and Composer. */
function linkedPackages(folder: string, depth = 2): string[] {
  return entriesOf(folder).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isSymbolicLink()) return attempt(() => realpathSync.native(path)) ?? [];
    return entry.isDirectory() && depth > 1 ? linkedPackages(path, depth - 1) : [];
  });
}

function editableInstalls(venv: string, liveRoot: string): string[] {
  const mention = new RegExp(`${escapeRegExp(liveRoot)}[^'"\\r\\n]*`, 'g');
  const libs = entriesOf(join(venv, 'lib')).map(({ name }) => join(venv, 'lib', name));
  return [join(venv, 'Lib'), ...libs]
    .map((lib) => join(lib, 'site-packages'))
    .flatMap((site) =>
      entriesOf(site)
        .filter((entry) => entry.isFile() && EDITABLE.test(entry.name))
        .flatMap(({ name }) => {
          const text = readFileSync(join(site, name), 'utf8');
          return text.replaceAll('\\\\', '\\').match(mention) ?? [];
        }),
    );
}

function entriesOf(folder: string): Dirent[] {
  return attempt(() => readdirSync(folder, { withFileTypes: true })) ?? [];
}
