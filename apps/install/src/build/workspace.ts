import { cpSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { packageJsonIn } from '@hooks/kit/build';

export function packageDirs(root: string): string[] {
  const dirs = readdirSync(join(root, 'packages')).map((name) => join(root, 'packages', name));
  return dirs.filter((dir) => existsSync(join(dir, 'package.json')));
}

export function isPack(dir: string): boolean {
  return packageJsonIn(dir).scripts?.['build']?.includes('hooks-kit') ?? false;
}

/** Copies those of the named files and folders that exist. */
export function copyParts(
  from: string,
  to: string,
  parts: readonly string[],
  filter?: (path: string) => boolean,
): void {
  for (const part of parts.filter((name) => existsSync(join(from, name)))) {
    cpSync(join(from, part), join(to, part), { recursive: true, filter });
  }
}
