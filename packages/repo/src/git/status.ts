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

export const STATUS = [
  'status',
  '--porcelain',
  '-z',
  '--no-renames',
  '--untracked-files=all',
] as const;

/** Every file that differs from HEAD, a rename as a delete and an add. Undefined if git failed. */
export async function gitStatus(
  cwd: string,
  { paths = [], ignored, ...options }: StatusOptions = {},
): Promise<StatusEntry[] | undefined> {
  const args = ['--literal-pathspecs', ...STATUS, ...(ignored ? ['--ignored=matching'] : [])];
  const output = await gitOutput(cwd, [...args, '--', ...paths], options);
  return output === undefined ? undefined : parseStatus(output);
}

export function parseStatus(output: string): StatusEntry[] {
  return splitZ(output).map((field) => ({ code: field.slice(0, 2), path: field.slice(3) }));
}
