import type { Folder, Sign, Usage } from '@hooks/tools';

export interface Formatter {
  readonly name: string;
  /** The files that it formats. */
  readonly files: RegExp;
  /** Its config. */
  readonly signs: readonly Sign[];
  /** What shows that the project's code is kept in its style, where not each of its signs does. */
  readonly proofs?: readonly Sign[];
  /** Weaker evidence, such as a dependency, which yields to any other formatter's config there. */
  readonly hints?: readonly Sign[];
  /** Config that switches it off. */
  readonly unless?: Sign;
  /** How scripts and commit hooks call it. Their settings are passed on. */
  readonly usage?: Usage;
  /** What a folder tells it to ignore, in gitignore syntax. */
  readonly ignores?: (folder: Folder) => string;
  /** Absent for Prettier, which is called as a library. */
  readonly command?: Command;
}

/** A program that formats stdin to stdout, run in the folder where its sign was found. */
export interface Command {
  readonly program: string;
  readonly args: (file: string, folders: Folder[]) => string[];
  readonly env?: Readonly<Record<string, string>>;
  /** Read from stderr, with the groups `line`, `message` and perhaps `file`. */
  readonly syntaxError?: RegExp;
  /** Config that chooses line ends. Without it, a file keeps its own. */
  readonly setsLineEnds?: readonly Sign[];
  /** A failure that only means that the file is not for this formatter. */
  readonly declines?: RegExp;
  /** A failure that the program's own words would not explain. */
  readonly explains?: { stderr: RegExp; message: string };
  /** Arguments that check the file on disk and write nothing, for a program that says less on stdin. */
  readonly check?: { args: readonly string[]; when: 'before' | 'failed' };
  /** On files it repeats itself until nothing changes, but on stdin it makes one pass. */
  readonly untilStable?: boolean;
  /** A flag to drop if an older version refuses it. */
  readonly newerFlag?: string;
  /** Mends the output, or refuses it with undefined. */
  readonly mend?: (output: string, input: string) => string | undefined;
  /** The sign proves too little for a missing program to be worth a message. */
  readonly optional?: boolean;
}
