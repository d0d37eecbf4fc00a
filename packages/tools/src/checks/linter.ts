import type { Context } from '@hooks/core';
import type { Usage } from '../commands/commands.ts';
import type { Folder } from '../folder.ts';
import type { Sign } from '../signs.ts';
import type { Workers } from '../warm/client.ts';

/** One error. A syntax error's rule is `syntax`. */
export interface Finding {
  readonly file: string;
  readonly line: number;
  readonly rule: string;
  readonly message: string;
}

/** Texts by absolute path, in place of those on disk. Undefined where the file did not exist. */
export type Versions = ReadonlyMap<string, string | undefined>;

export interface Job {
  readonly linter: Linter;
  /** Where the tool runs. */
  readonly home: Folder;
  /** The changed files that call for it, deleted ones included. */
  readonly files: string[];
}

export interface Setting {
  readonly context: Context;
  readonly workers: Workers;
  /** The top of the repository, or else of the project. */
  readonly root: string;
  readonly timeoutMs: number;
  /** At Stop: the files that differ from HEAD, whoever changed them. */
  readonly uncommitted?: readonly string[];
}

export interface Linter {
  readonly name: string;
  readonly files: RegExp;
  /** What shows that the project has set it up, besides a command that fits `usage`. */
  readonly signs: readonly Sign[];
  readonly usage?: Usage;
  /** It checks a whole project, and so runs only at Stop. */
  readonly isProjectWide?: boolean;
  /** Where it runs, given the folders from its nearest sign up. By default, the first. */
  readonly homes?: (folders: Folder[]) => (Folder | undefined)[];
  /** The errors as the files are, or as they were. It throws if the tool cannot run. */
  readonly check: (job: Job, setting: Setting, earlier?: Versions) => Promise<Finding[]>;
}

/** For a tool that prints a line for each error. The pattern's groups are named as the fields are. */
export function findingsIn(output: string, pattern: RegExp, rule = 'syntax'): Finding[] {
  return [...output.matchAll(pattern)].map(({ groups = {} }) => ({
    file: groups['file'] ?? '',
    line: Number(groups['line']),
    rule: groups['rule'] ?? rule,
    message: groups['message'] ?? '',
  }));
}
