// A snapshot is a folder named `<milliseconds>-<id>-<bytes>` that holds `manifest.json`. An entry's
// `copy` or `pack` names a file: in version 2 one of the timeline's store, in version 1 one beside
// the manifest.
// Every later release must read this: add optional fields only, and change no field's meaning.

export const FORMAT_VERSION = 2;
export const MANIFEST = 'manifest.json';
/** A `Save` on each line, if there were any. */
export const SAVES = 'saves.jsonl';
/** Version 1's empty file, added once the whole snapshot has been put back. */
export const RESTORED_MARK = 'restored';

export interface Manifest {
  readonly project: string;
  /** Finds the project again after its folder is renamed. */
  readonly identity?: string;
  /** The start of the command, without secrets. */
  readonly command: string;
  /** `asked` and `passed` came before a command; `undo` holds what an undo replaced; `observed` is the timeline's. */
  readonly occasion: 'asked' | 'passed' | 'undo' | 'observed';
  readonly files: readonly FileEntry[];
  readonly folders: readonly Pick<FileEntry, 'path' | 'mode'>[];
  readonly objects: readonly ObjectEntry[];
  readonly committed: readonly Committed[];
}

export type Fate = 'delete' | 'overwrite';

export interface FileEntry {
  readonly path: string;
  readonly fate: Fate;
  /** A file has `copy`; a symlink has `link`. */
  readonly copy?: string;
  readonly link?: string;
  readonly mode: number;
  readonly size: number;
  readonly modified: number;
  /** Inode and time of birth, which tell a file that was edited from one that was replaced. */
  readonly identity?: string;
  /** Kept only as a precaution: the command may run and still leave it alone. */
  readonly spare?: true;
}

/** A version that was written while the question waited, or by the command itself. */
export interface Save extends FileEntry {
  readonly savedAt: number;
}

/** A commit or a staged file that git would soon forget. */
export interface GitObject {
  readonly kind: 'branch' | 'stash' | 'staged';
  /** The root of the checkout. */
  readonly root: string;
  /** The branch's name, the stash's message, or the staged file's path from the root. */
  readonly name: string;
  readonly hash: string;
  /** A staged file's mode, as git writes it. */
  readonly mode?: string;
  /** Commits that the repository keeps anyway, and that the pack therefore stops at. */
  readonly bases?: readonly string[];
}

export interface ObjectEntry extends GitObject {
  readonly pack: string;
}

/** Files that go in the same loss but need no copy, since a commit holds them. */
export interface Committed {
  readonly root: string;
  /** Where the history is, which outlives a worktree. */
  readonly gitDir: string;
  readonly commit: string;
  /** Files and folders, from the root. The empty path is the root itself. */
  readonly paths: readonly string[];
  /** Files among those that were already gone. */
  readonly except: readonly string[];
  /** The files whose mode git would not give back, such as 0600, with that mode. */
  readonly modes?: readonly (readonly [path: string, mode: number])[];
}
