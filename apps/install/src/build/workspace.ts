import { cpSync, existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { packageJsonIn } from '@hooks/kit/build';

/** The build runs in the installer's folder. */
export const ROOT = resolve('../..');

export function packageDirs(): string[] {
  const dirs = readdirSync(join(ROOT, 'packages')).map((name) => join(ROOT, 'packages', name));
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
  filter: (path: string) => boolean = () => true,
): void {
  for (const part of parts.filter((name) => existsSync(join(from, name))))
    cpSync(join(from, part), join(to, part), { recursive: true, filter });
}
