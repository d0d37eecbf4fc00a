// Every path here is absolute and has forward slashes, on Windows too: `C:/Users/sam`.

/** One argument or value, after expansion. */
export interface Word {
  /** The value. In an unknown word, each unknown part stands as it was written: `out/$(date)`. */
  readonly text: string;
  readonly known: boolean;
  /** In an unknown word, the known text before the first unknown part: `out/`. */
  readonly prefix?: string;
  /** In an unknown word, the known text after the last unknown part. */
  readonly suffix?: string;
  /** What selected this word, when it was not named on its own. */
  readonly bulk?: 'glob' | 'find' | 'xargs' | 'loop';
  /** The folder, when the selection was all that it holds: `dir/*`, `find dir -type f`. */
  readonly everythingIn?: string;
  /** The name of an unset or empty variable that left a hole in this word. */
  readonly unset?: string;
}

/** One program that the command would run. A wrapper is listed too, before what it wraps. */
export interface Invocation {
  /** The name without folder, `.exe` or npx's `@version`. Empty for a bare redirection. */
  readonly program: string;
  /** The name as it was given: `./bin/rails`. */
  readonly name: Word;
  readonly args: readonly Word[];
  readonly cwd: Word;
  /** The argument of an earlier `cd` that fails or is empty, so that this runs in another folder. */
  readonly failedCd?: Word;
  readonly env: Environment;
  readonly input?: Input;
  readonly redirects: readonly Redirect[];
  /** How the command reached this program, outermost first. */
  readonly via: readonly Origin[];
  /** Runs on another machine or in a container: it has no effects, and sees an empty disk. */
  readonly elsewhere: boolean;
  /** Runs only in a branch that cannot be decided: after `||`, or under an `if`. */
  readonly conditional: boolean;
  /** Standard output goes to a pipe, a file or a substitution instead of the terminal. */
  readonly captured: boolean;
  /** What it does to files, its redirections first. */
  readonly effects: readonly Effect[];
  /** The disk as this program finds it, after what the command did earlier. */
  readonly disk: DiskView;
}

export interface Environment {
  /** What the command itself set, inline or by `export`. `undefined` means that it unset it. */
  readonly assigned: ReadonlyMap<string, Word | undefined>;
  /** What lies under that. Empty after `env -i`, and elsewhere. */
  readonly inherited: Readonly<Record<string, string | undefined>>;
}

/** Standard input: a heredoc or here-string, `< file`, or a pipe. */
export interface Input {
  readonly kind: 'text' | 'file' | 'pipe';
  /** The file after `<`. */
  readonly file?: Word;
  /** The program that writes into the pipe. */
  readonly from?: Invocation;
  /** The text, worked out on demand. It is known for `echo`, `cat file` and the like. */
  read(): Promise<Word>;
}

export interface Redirect {
  readonly operator: string;
  readonly descriptor?: number;
  readonly target: Word;
}

export interface Origin {
  readonly kind: 'wrapper' | 'package-script' | 'make-target' | 'script' | 'code';
  /** The wrapper's program, the script's or target's name, or the language of inline code. */
  readonly name: string;
  /** The package.json, Makefile or script that holds the text. */
  readonly file?: string;
  /** The invocation that led here, with its own arguments. */
  readonly invocation: Invocation;
}

/**
 * Something that happens to one path. A dry run, a step that would fail (`rm` of a folder without
 * `-r`), a delete of what is not there and a write to /dev/null have none.
 *
 * `mv a b` is a `move` of a, then a `create` or `overwrite` of b; `cp` likewise, with `copy`.
 */
export interface Effect {
  readonly kind: 'read' | 'create' | 'append' | 'edit' | 'overwrite' | 'delete' | 'move' | 'copy';
  /** The word that named it, which says whether it is known and how it was selected. */
  readonly target: Word;
  /** With symlinks followed as the program would, in the disk's letter case. Absent if unknown. */
  readonly path?: string;
  /** For an unknown path, the folder that it begins with: /tmp for `/tmp/run-$RANDOM`. */
  readonly within?: string;
  /** What is at the path just before. `device` is a block device, judged by its name too. */
  readonly found?: EntryKind;
  /**
   * The paths on today's disk whose content lies at or under `path` by then. Usually `[path]`.
   * Empty when the command itself made or copied it; `src/x` after `mv src/x old/`.
   */
  readonly contents: readonly string[];
  /** Paths under `contents` that the command has already moved away or deleted. */
  readonly except: readonly string[];
  /** It takes a folder with all that it holds. */
  readonly recursive?: boolean;
  /** The content is destroyed on purpose, as by `shred`. */
  readonly shred?: boolean;
  /** A read that shows the content, as `cat` does and `wc` or `source` does not. */
  readonly prints?: boolean;
  /** Where a `move` or `copy` goes. */
  readonly to?: string;
  /** Where the content of a `create` or `overwrite` is moved or copied from. */
  readonly from?: string;
}

export type EntryKind = 'file' | 'directory' | 'symlink' | 'device' | 'other';

export interface Entry {
  readonly name: string;
  readonly kind: EntryKind;
}

export interface Stats {
  readonly kind: EntryKind;
  readonly size?: number;
  readonly modifiedMs?: number;
}

/** No method throws: what is missing or unreadable is `undefined`. */
export interface FileSystem {
  /** Does not follow a symlink in the last place. */
  stat(path: string): Stats | undefined;
  list(path: string): readonly Entry[] | undefined;
  readLink(path: string): string | undefined;
  /** Follows every symlink, and gives the letter case that the disk has. */
  realPath(path: string): string | undefined;
  /** A regular file, without its byte order mark. */
  readText(path: string): string | undefined;
}

export interface DiskView {
  /** Follows symlinks, and so does each method here. */
  stat(path: string): Stats | undefined;
  list(path: string): readonly Entry[] | undefined;
  /** Also knows the text that the command wrote earlier, by a heredoc for example. */
  readText(path: string): string | undefined;
  /** Where the path leads, whether or not anything is there. */
  resolve(path: string): string;
}

/** What a wrapper runs: either `command` or `script`. */
export interface Wrapped {
  /** A program and its arguments. */
  readonly command?: readonly Word[];
  /** Text for a shell, as `ssh host '…'` takes. */
  readonly script?: Word;
  /** Variables that it sets, or with `undefined` removes. */
  readonly env?: Iterable<readonly [string, Word | undefined]>;
  /** It starts from an empty environment. */
  readonly clearEnv?: boolean;
  /** The folder that it changes to, which may be relative. */
  readonly cwd?: Word;
  /** It runs on another machine or in a container. Implies `clearEnv`. */
  readonly elsewhere?: boolean;
}

type Awaitable<T> = T | Promise<T>;

/** Says what an invocation would run in turn, if anything. */
export type Wrapper = (invocation: Invocation) => Awaitable<Wrapped | Wrapped[] | undefined>;

export interface ReadOptions {
  readonly cwd: string;
  readonly home: string;
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly fs: FileSystem;
  /** Bash by default. */
  readonly dialect?: 'bash' | 'powershell';
  /** Further wrappers, by program. They win over the built-in ones. */
  readonly wrappers?: Readonly<Record<string, Wrapper>>;
  /** What another program prints, such as `git ls-files`. Asked only when the text is needed. */
  readonly outputOf?: (invocation: Invocation) => Awaitable<string | undefined>;
  /** Also report `read` effects. That costs time: `find | xargs grep` then walks the disk. */
  readonly reads?: boolean;
}
