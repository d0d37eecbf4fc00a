import type { Declaration } from '@hooks/core/declaration';
import type { Manifest } from '@hooks/core/runtime';
import type { Bundled } from './bundle.ts';
import { packageJsonIn } from './json-file.ts';

export function manifestOf(
  packageDir: string,
  declaration: Declaration,
  bundled: Bundled,
): Manifest {
  const { name, scripts: _, ...declared } = declaration;
  const { name: packageName, version } = packageJsonIn(packageDir);
  return { format: 2, name, package: packageName, version, ...declared, ...bundled };
}
