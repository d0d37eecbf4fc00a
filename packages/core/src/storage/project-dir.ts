import { existsSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import { attempt } from '../errors.ts';
import { homeDir } from './paths.ts';

/** A folder and its parents, nearest first. */
export function ancestorsOf(dir: string): string[] {
  const parent = dirname(dir);
  return parent === dir ? [dir] : [dir, ...ancestorsOf(parent)];
}

/** A path from a folder, with `/`: empty for the folder itself, undefined outside it. Links are not followed. */
export function pathWithin(dir: string, path: string): string | undefined {
  const rest = relative(dir, path);
  const parts = rest.split(sep);
  return parts[0] === '..' || isAbsolute(rest) ? undefined : parts.join('/');
}

/** A folder that is merely named .git makes no checkout. A file of that name points to one. */
export function isCheckoutRoot(dir: string): boolean {
  const dotGit = attempt(() => statSync(join(dir, '.git'), { throwIfNoEntry: false }));
  return dotGit !== undefined && (dotGit.isFile() || existsSync(join(dir, '.git', 'HEAD')));
}

/**
 * The project that a person at a terminal is in: the nearest folder with git or a `.claude` folder,
 * else with a package.json, else the folder itself. Home's own files make no project of it.
 */
export function findProjectDir(from: string): string {
  const outside = new Set(ancestorsOf(homeDir()));
  const candidates = ancestorsOf(from).filter((dir) => !outside.has(dir));
  return (
    candidates.find((dir) => isCheckoutRoot(dir) || existsSync(join(dir, '.claude'))) ??
    candidates.find((dir) => existsSync(join(dir, 'package.json'))) ??
    from
  );
}
