import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Declaration, Manifest } from '@hooks/core/runtime';
import { packageJsonIn } from './json-file.ts';

export function manifestOf(packageDir: string, declaration: Declaration, dir: string): Manifest {
  const { name, summary, guard, hooks, commands, options, extras } = declaration;
  const { name: packageName, version } = packageJsonIn(packageDir);
  return {
    format: 1,
    name,
    package: packageName,
    version,
    summary,
    guard,
    hooks,
    commands,
    options,
    extras,
    files: hashesOf(dir),
  };
}

function hashesOf(dir: string): Record<string, string> {
  const files = readdirSync(dir, { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => statSync(join(dir, file)).isFile());
  const hashOf = (file: string): string =>
    createHash('sha256')
      .update(readFileSync(join(dir, file)))
      .digest('hex');
  return Object.fromEntries(files.sort().map((file) => [file, hashOf(file)]));
}
