import type { Session } from '../shell.ts';
import type { Invocation, Word } from '../types.ts';

/** What a program sets out to do to a path, before the disk is looked at. */
export interface Intent {
  readonly does:
    'read' | 'write' | 'append' | 'edit' | 'touch' | 'mkdir' | 'delete' | 'move' | 'copy' | 'link';
  readonly target: Word;
  /** Where a move or a copy goes, or where a link is made. */
  readonly to?: Word;
  readonly recursive?: boolean;
  readonly shred?: boolean;
  /** What is written or appended, where that is known. */
  readonly text?: string;
  /** It leaves alone what is already there. */
  readonly noClobber?: boolean;
  /** A delete that takes an empty folder. */
  readonly emptyFolders?: boolean;
}

export type IntentReader = (
  invocation: Invocation,
  session: Session,
) => Intent[] | Promise<Intent[]>;
