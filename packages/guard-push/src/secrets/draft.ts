import type { FileSystem } from '@hooks/shell';
import type { Pathspec } from './pathspec.ts';

export interface Files {
  /** The disk as the command's earlier parts would leave it. */
  readonly fs: FileSystem;
  /** The absolute paths that the command writes, at any point. */
  readonly written: readonly string[];
}

/** What `git add` takes, each including the one before, or how `git reset` and `git rm` leave a file. */
export interface Change {
  readonly takes?: 'tracked' | 'untracked' | 'ignored';
  readonly leaves?: 'unstaged' | 'untracked' | 'deleted';
}

export interface StagingStep extends Change, Files {
  readonly pathspec: Pathspec;
}

/** The index, as steps that are worked out only if they end up in a push. */
export interface Staging {
  readonly root: string;
  /** The steps start from the real index and changes, as opposed to none. */
  readonly isFromDisk: boolean;
  /** The commit that the index is compared with. Undefined where the next has no parent. */
  readonly base: string | undefined;
  readonly steps: readonly StagingStep[];
}

/** A commit that the command is yet to make. */
export interface Draft extends Staging {
  readonly only: Pathspec;
}
