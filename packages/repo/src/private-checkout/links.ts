import {
  appendFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { attempt } from '@hooks/core';
import { gitOutput, splitZ } from '../git/run.ts';
import { nonFolderAbove } from './overlay.ts';

const DEPENDENCY =
  /^(?:.*?\/)??(?:node_modules|bower_components|\.yarn|\.pnp\.[\w.]+|\.?venv[\w.-]*|env|\.pixi|__pypackages__|vendor|\.bundle|deps|Pods)(?=\/|$)/;

/** Whether an ignored path is, or lies in, a folder that a package manager fills. */
export function isDependency(path: string): boolean {
  return DEPENDENCY.test(path);
}

export function dependencyFolderOf(path: string): string | undefined {
  return DEPENDENCY.exec(path)?.[0];
}

/** Links those paths of the live tree that the private one lacks, and gives them. */
export function linkIn(liveRoot: string, root: string, paths: readonly string[]): string[] {
  const linked = paths.filter((path) => {
    const [target, link] = [join(liveRoot, path), join(root, path)];
    if (nonFolderAbove(root, path) || lstatSync(link, { throwIfNoEntry: false })) return false;
    mkdirSync(dirname(link), { recursive: true });
    // Windows lets anyone make a junction to a folder, but few a link to a file.
    const type = attempt(() => statSync(target))?.isDirectory() ? 'junction' : 'file';
    attempt(() => symlinkSync(target, link, type));
    return existsSync(link);
  });
  // A rule such as `node_modules/` matches no link.
  exclude(root, linked);
  return linked;
}

/** Has git ignore these paths, whatever the rules of the commit say. */
export function exclude(root: string, paths: readonly string[]): void {
  const rules = paths.map((path) => `\n/${path.replace(/[\\*?[ ]/g, '\\$&')}`);
  appendFileSync(join(root, '.git/info/exclude'), `${rules.join('')}\n`);
}

/** Git refuses a submodule that is a link, but does not look into one that has no `.git`. */
export async function linkSubmodules(liveRoot: string, root: string): Promise<string[]> {
  if (!existsSync(join(root, '.gitmodules'))) return [];
  const args = ['config', '--file=.gitmodules', '-z', '--get-regexp', '\\.path$'];
  const submodules = splitZ((await gitOutput(root, args)) ?? '')
    .map((entry) => entry.slice(entry.indexOf('\n') + 1))
    .filter((path) => !path.split('/').includes('..') && existsSync(join(liveRoot, path, '.git')));
  for (const path of submodules) {
    const names = readdirSync(join(liveRoot, path)).filter((name) => name !== '.git');
    linkIn(
      liveRoot,
      root,
      names.map((name) => `${path}/${name}`),
    );
  }
  return submodules;
}
