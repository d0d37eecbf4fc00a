import { cpSync, existsSync, realpathSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ancestorsOf, pathMatcher } from '@hooks/core';
import { packageJsonIn } from './json-file.ts';

/**
 * Copies packages, each with all that it depends on, into `target/node_modules`. An entry such as
 * `!name/docs` leaves files out.
 */
export function copyExtras(from: string, names: readonly string[], target: string): void {
  const patterns = names.filter((name) => name.startsWith('!')).map((name) => name.slice(1));
  const unwanted = pathMatcher(patterns, join(target, 'node_modules'));
  const filter = (path: string, copy: string): boolean =>
    basename(path) !== 'node_modules' && !unwanted.matches(copy);
  for (const name of names.filter((it) => !it.startsWith('!'))) {
    const source = ancestorsOf(from)
      .map((dir) => join(dir, 'node_modules', name))
      .find((dir) => existsSync(dir));
    if (!source) throw new Error(`${name} is needed as an extra, but is not installed`);
    const real = realpathSync(source);
    const copy = join(target, 'node_modules', name);
    cpSync(real, copy, { recursive: true, filter });
    copyExtras(real, Object.keys(packageJsonIn(real).dependencies ?? {}), copy);
  }
}
