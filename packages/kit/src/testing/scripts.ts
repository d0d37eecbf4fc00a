import type { Pack } from '@hooks/core';
import { createSandbox } from './sandbox.ts';

/** Bundles a pack's `scripts` from their source, and gives the folder to pass as `packDir`. */
export async function bundleScripts(
  { scripts = {} }: Pick<Pack, 'scripts'>,
  packageDir: string,
): Promise<string> {
  const { bundle, inputFrom } = await import('../build/rolldown.ts');
  const { files } = await bundle({ ...inputFrom(packageDir, {}), input: scripts });
  return createSandbox({ files }).project;
}
