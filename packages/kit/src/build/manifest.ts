import type { Declaration, Manifest } from '@hooks/core/runtime';
import { hashesIn } from '@hooks/setup';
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
    files: hashesIn(dir),
  };
}
