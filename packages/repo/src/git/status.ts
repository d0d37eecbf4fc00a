import type { RunOptions, RunResult } from '../process/run.ts';
import { git, splitZ } from './run.ts';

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
  options: StatusOptions = {},
): Promise<StatusEntry[] | undefined> {
  return (await runStatus(cwd, options)).entries;
}

export async function runStatus(
  cwd: string,
  { paths = [], ignored, ...options }: StatusOptions = {},
): Promise<{ entries: StatusEntry[] | undefined; result: RunResult }> {
  const flags = ['--porcelain', '-z', '--no-renames', '--untracked-files=all'];
  if (ignored) flags.push('--ignored=matching');
  const result = await git(
    cwd,
    ['--literal-pathspecs', 'status', ...flags, '--', ...paths],
    options,
  );
  const entries = splitZ(result.stdout).map((field) => ({
    code: field.slice(0, 2),
    path: field.slice(3),
  }));
  return { entries: result.ok && !result.truncated ? entries : undefined, result };
}
