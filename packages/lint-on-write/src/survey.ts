import { join } from 'node:path';
import { pathWithin, type Context } from '@hooks/core';
import { realPathOf } from '@hooks/repo';
import { findPackage, sampleFiles, warmUpWorker } from '@hooks/tools';
import { eslint } from './linters/web.ts';
import { jobsFor } from './linting.ts';
import { PACK } from './memory.ts';
import type { Options } from './options.ts';

/** Starts ESLint ahead of the first edit. */
export async function warmUp(options: Options, context: Context): Promise<void> {
  const root = realPathOf(context.projectDir);
  const jobs = await jobsFor([join(root, 'a.js')], options, root);
  const toolDir = jobs.some(({ linter }) => linter === eslint) && findPackage('eslint', root);
  if (toolDir) warmUpWorker({ pack: PACK, root, toolDir }, context);
}

export async function describe(options: Options, context: Context): Promise<string[]> {
  const root = realPathOf(context.projectDir);
  const jobs = await jobsFor(sampleFiles(root, ['ts', 'py', 'sh', 'go', 'rs']), options, root);
  const lines = jobs.map(({ linter, home }) => {
    const dir = pathWithin(root, home.path);
    return `Checks ${dir ? `${dir}/ ` : ''}with ${linter.name} ${linter.isProjectWide ? '' : 'after each edit and '}at Stop.`;
  });
  return lines.length > 0
    ? [...new Set(lines)]
    : ['No linter or type checker found, so nothing is checked.'];
}
