import { basename } from 'node:path';
import { isInToolFolder, isLockfile } from '@hooks/core';
import type { Folder } from './folders.ts';

/** Tested on the path from the project's root. */
const PATHS = [
  /(?:^|\/)(?:\.git|\.hg|\.svn|\.jj|\.yarn)\//,
  /(?:^|\/)\.pnp\.[^/]*$/,
  /[.-]min\.[cm]?(?:js|css)$|\.map$/,
  // A folder or file whose very name is a template, as in Cookiecutter.
  /\{\{.*\}\}/,
];

/** Lockfiles, dependencies, minified files and templates: nothing that a project writes by hand. */
export function isOffLimits(path: string, folders: Folder[]): boolean {
  return (
    isLockfile(path) ||
    isInToolFolder(path) ||
    PATHS.some((pattern) => pattern.test(path)) ||
    folders.some((folder, index) => {
      const below = basename(folders[index - 1]?.path ?? '');
      return (
        (folder.names.has('pack.info') && folder.names.has('hook.cjs')) ||
        (folder.names.has('Chart.yaml') && below === 'templates') ||
        (folder.names.has('go.mod') && below === 'vendor')
      );
    })
  );
}
