import { messageOf, type Context } from '@hooks/core';
import { askWorker, FILE_TIMEOUT_MS, findPackage, has, type Folder } from '@hooks/tools';
import type { Outcome } from '../outcome.ts';
import type { Job } from './worker.ts';

export const PACK = 'format-on-write';

const dependsOnPrettier = has('package.json', /[dD]ependencies"\s*:\s*\{[^}]*"prettier"/);

/**
 * The folder of the Prettier for a project that uses it. Ours stands in only where the project
 * names no version, since versions differ in style.
 */
export function locatePrettier(
  from: string,
  folders: Folder[],
  context: Context,
): string | undefined {
  const installed = findPackage('prettier', from);
  return installed ?? (folders.some(dependsOnPrettier) ? undefined : context.extra('prettier'));
}

export async function formatWithPrettier(
  { root, toolDir }: { root: string; toolDir: string },
  job: Job,
  context: Context,
): Promise<Outcome> {
  try {
    return await askWorker({ pack: PACK, root, toolDir }, job, context, FILE_TIMEOUT_MS);
  } catch (error) {
    const cause = messageOf(error).split('\n').slice(0, 2).join(' ');
    return { kind: 'failed', message: `Prettier failed: ${cause}` };
  }
}
