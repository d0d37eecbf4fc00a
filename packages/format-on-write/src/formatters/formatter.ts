import type { Folder } from '../files/folders.ts';

/** Something in a folder that shows that the project uses a formatter. */
export type Sign = (folder: Folder) => boolean;

export interface Formatter {
  readonly name: string;
  /** The files that it formats. */
  readonly files: RegExp;
  /** Its config. */
  readonly signs: readonly Sign[];
  /** Weaker evidence, such as a dependency, which yields to any other formatter's config there. */
  readonly hints?: readonly Sign[];
  /** Config that switches it off. */
  readonly unless?: Sign;
  /** Its ignore file, in gitignore syntax. */
  readonly ignoreFile?: string;
  /** Absent for Prettier, which is called as a library. */
  readonly command?: Command;
}

/** A program that formats stdin to stdout, run in the folder where its sign was found. */
export interface Command {
  readonly program: string;
  readonly args: (file: string, folders: Folder[]) => string[] | Promise<string[]>;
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
  readonly check?: { args: (file: string) => string[]; when: 'before' | 'failed' };
  /** On files it repeats itself until nothing changes, but on stdin it makes one pass. */
  readonly untilStable?: boolean;
  /** A flag to drop if an older version refuses it. */
  readonly newerFlag?: string;
  /** Mends the output, or refuses it with undefined. */
  readonly mend?: (output: string, input: string) => string | undefined;
  /** The sign proves too little for a missing program to be worth a message. */
  readonly optional?: boolean;
}

export function extensions(list: string): RegExp {
  return new RegExp(`\\.(?:${list.replaceAll(' ', '|')})$`);
}

/** A file of this name, or with a name like this, that holds the given text if there is one. */
export function has(name: string | RegExp, containing?: RegExp): Sign {
  return (folder) => {
    const names = typeof name === 'string' ? [name] : [...folder.names].filter((n) => name.test(n));
    return names.some((n) => folder.names.has(n) && (containing?.test(folder.read(n)) ?? true));
  };
}

/** A runtime dependency is no sign: code generators call formatters as libraries. */
export function devDependency(name: string): Sign {
  return (folder) =>
    has('package.json', new RegExp(`"devDependencies"\\s*:\\s*\\{[^}]*"${name}"`))(folder);
}

export function script(command: RegExp): Sign {
  return (folder) =>
    command.test(
      /"scripts"\s*:\s*\{(?:"(?:[^"\\]|\\.)*"|[^"}])*/.exec(folder.read('package.json'))?.[0] ?? '',
    );
}
