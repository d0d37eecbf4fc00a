import type { RunOptions } from '../process/run.ts';
import { gitFields } from './run.ts';

export interface StatusEntry {
  /** From the root of the checkout, with `/`. A nested repository ends in `/`. */
  readonly path: string;
  /** Git's two letters, for the index and the working tree: `M `, ` D`, `UU`, `??`, `!!`. */
  readonly code: string;
}

export interface StatusOptions extends RunOptions {
  /** Only these files and folders, taken literally. */
  readonly paths?: readonly string[];
  /** Or only these, with git's wildcards and magic. */
  readonly pathspecs?: readonly string[];
  /** With `normal`, an untracked folder is one entry. */
  readonly untracked?: 'all' | 'normal' | 'no';
  /** Leave out changes of mode, and submodules. */
  readonly contentOnly?: boolean;
  /** Also list what is ignored; a folder that an ignore rule names is one entry. */
  readonly ignored?: boolean;
}

/** Every file that differs from HEAD, a rename as a delete and an add. Undefined if git failed. */
export async function gitStatus(
  cwd: string,
  options: StatusOptions = {},
): Promise<StatusEntry[] | undefined> {
  const { paths = [], pathspecs, untracked = 'all', contentOnly, ignored } = options;
  const args = [
    !pathspecs && '--literal-pathspecs',
    contentOnly && ['-c', 'core.fileMode=false'],
    ['status', '--porcelain', '-z', '--no-renames', `--untracked-files=${untracked}`],
    contentOnly && '--ignore-submodules=all',
    ignored && '--ignored=matching',
  ].flatMap((each) => each || []);
  const fields = await gitFields(cwd, [...args, '--', ...(pathspecs ?? paths)], options);
  return fields?.map((field) => ({ code: field.slice(0, 2), path: field.slice(3) }));
}
