import { mkdirSync, readdirSync, realpathSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, pathWithin, removeFile } from '@hooks/core';

/**
 * Replaces the private checkout's link to a node_modules by a folder of links, in which those to
 * these packages of the workspace lead to the private checkout's own.
 */
export function redirectPackages(
  modules: string,
  packages: ReadonlySet<string>,
  [root, liveRoot]: readonly [string, string],
): void {
  removeFile(join(root, modules));
  mkdirSync(join(root, modules));
  for (const entry of readdirSync(join(liveRoot, modules), { withFileTypes: true })) {
    const path = join(modules, entry.name);
    if (entry.name.startsWith('@') && entry.isDirectory()) {
      redirectPackages(path, packages, [root, liveRoot]);
      continue;
    }
    const live = join(liveRoot, path);
    const target = entry.isSymbolicLink()
      ? attempt(() => pathWithin(liveRoot, realpathSync(live)))
      : undefined;
    const source = target !== undefined && packages.has(target) ? join(root, target) : live;
    // Windows lets few users link a file, and the files here are bookkeeping.
    attempt(() => symlinkSync(source, join(root, path), entry.isFile() ? 'file' : 'junction'));
  }
}
