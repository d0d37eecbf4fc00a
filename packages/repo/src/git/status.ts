import type { RunOptions } from '../process/run.ts';
import { gitOutput, splitZ } from './run.ts';

export interface StatusEntry {
  /** From the root of the checkout, with `/`. A nested repository ends in `/`. */
  readonly path: string;
  /** Git's two letters, for the index and the working tree: `M `, ` D`, `UU`, `??`, `!!`. */
  readonly code: string;
}

export interface StatusOptions extends RunOptions {
  /** Only these files and folders, taken literally. */
  readonly paths?: readonly string[];
  /** Also list what is ignored; a folder that an ignore rule names is one entry. */
  readonly ignored?: boolean;
}

/** Every file that differs from HEAD, a rename as a delete and an add. Undefined if git failed. */
export async function gitStatus(
  cwd: string,
  { paths = [], ignored, ...options }: StatusOptions = {},
): Promise<StatusEntry[] | undefined> {
  const flags = ['--porcelain', '-z', '--no-renames', '--untracked-files=all'];
  if (ignored) flags.push('--ignored=matching');
  const args = ['--literal-pathspecs', 'status', ...flags, '--', ...paths];
  const output = await gitOutput(cwd, args, options);
  if (output === undefined) return undefined;
  return splitZ(output).map((field) => ({ code: field.slice(0, 2), path: field.slice(3) }));
}
