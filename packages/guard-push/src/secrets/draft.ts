import type { FileSystem } from '@hooks/shell';
import type { Pathspec } from './pathspec.ts';

export interface Files {
  /** The disk as the command's earlier parts would leave it. */
  readonly fs: FileSystem;
  /** The absolute paths that the command writes, at any point. */
  readonly written: readonly string[];
}

/** `git add`. */
export interface Addition extends Files {
  /** Each takes in the one before it. */
  readonly takes: 'tracked' | 'untracked' | 'ignored';
  readonly pathspec: Pathspec;
}

/** `git reset`, `git rm --cached` and `git rm`. */
export interface Removal {
  readonly leaves: 'unstaged' | 'untracked' | 'deleted';
  readonly pathspec: Pathspec;
}

/** The index, as steps that are worked out only if they end up in a push. */
export interface Staging {
  readonly root: string;
  /** The steps start from the real index and changes, as opposed to none. */
  readonly isFromDisk: boolean;
  /** The commit that the index is compared with. Undefined where the next has no parent. */
  readonly base: string | undefined;
  readonly steps: readonly (Addition | Removal)[];
}

/** A commit that the command is yet to make. */
export interface Draft extends Staging {
  readonly only: Pathspec;
}
