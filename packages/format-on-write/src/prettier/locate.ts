import { realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Context } from '@hooks/core';
import { findUp, type Folder } from '../files/folders.ts';
import { has } from '../formatters/formatter.ts';

const dependsOnPrettier = has('package.json', /[dD]ependencies"\s*:\s*\{[^}]*"prettier"/);

/**
 * The folder of the Prettier for a file in a project that uses it. Ours stands in only where the
 * project names no version, since versions differ in style.
 */
export function locatePrettier(
  file: string,
  folders: Folder[],
  context: Context,
): string | undefined {
  const installed = findUp(dirname(file), 'node_modules/prettier/package.json');
  if (installed !== undefined) return realpathSync(dirname(installed));
  return folders.some(dependsOnPrettier) ? undefined : context.extra('prettier');
}
