import { cpSync, existsSync, realpathSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ancestorsOf } from '@hooks/core';
import { packageJsonIn } from './json-file.ts';

/** Copies packages, each with all that it depends on, into `target/node_modules`. */
export function copyExtras(from: string, names: readonly string[], target: string): void {
  for (const name of names) {
    const source = ancestorsOf(from)
      .map((dir) => join(dir, 'node_modules', name))
      .find((dir) => existsSync(dir));
    if (!source) throw new Error(`${name} is needed as an extra, but is not installed`);
    const real = realpathSync(source);
    const copy = join(target, 'node_modules', name);
    cpSync(real, copy, { recursive: true, filter: (path) => basename(path) !== 'node_modules' });
    copyExtras(real, Object.keys(packageJsonIn(real).dependencies ?? {}), copy);
  }
}
