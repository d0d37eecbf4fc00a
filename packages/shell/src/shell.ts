import type { Node } from './bash/nodes.ts';
import type { Budget } from './limits.ts';
import type {
  Dialect,
  FileSystem,
  Input,
  Invocation,
  ReadOptions,
  Redirection,
  Traits,
  Via,
  Word,
  Wrapped,
} from './types.ts';
import { UNKNOWN, word } from './word.ts';

/** Whether a command succeeds, or undefined where that cannot be known. */
export type Status = boolean | undefined;

export function not(status: Status): Status {
  return status === undefined ? undefined : !status;
}

/** Joins statuses. One that is unknown counts only where no other decides. */
export function combined(operator: 'and' | 'or', statuses: readonly Status[]): Status {
  const decisive = operator === 'or';
  if (statuses.includes(decisive)) return decisive;
  return statuses.includes(undefined) ? undefined : !decisive;
}

/** What a command prints. Most output is never looked at, so it is worked out on demand. */
export type Output = () => Promise<Word>;

/** What all the shells of one reading share. */
export interface Session {
  readonly options: ReadOptions;
  readonly invocations: Invocation[];
  readonly budget: Budget;
  /** The disk as the invocations so far would have left it. */
  fs: FileSystem;
  /** A program has run that may have made files that we do not know of. */
  unseenChanges: boolean;
  /** How many branches that may not run enclose the present command. */
  uncertainBranches: number;
  /** How many `return` commands have been met. */
  returns: number;
  // Commands hold words and words hold commands. These spare the reader a circle of imports.
  runText(text: Word, shell: Shell, dialect?: Dialect): Promise<Status>;
  runNode(this: void, node: Node, shell: Shell): Promise<Status>;
  launch(call: Call, shell: Shell): Promise<Status>;
}

/** A simple command, expanded. */
export interface Call {
  readonly words: readonly Word[];
  readonly assigned?: readonly (readonly [name: string, value: Word | undefined])[];
  readonly redirections?: readonly Redirection[];
  readonly discardsOutput?: boolean;
  readonly input?: Input;
  /** Its output goes to a file or another descriptor. */
  readonly diverted?: boolean;
  /** Carries out a command that changes the shell itself, such as `cd`. */
  readonly builtin?: (invocation: Invocation) => Status | Promise<Status>;
}

/** What a built-in wrapper runs. */
export interface Inner extends Wrapped {
  readonly dialect?: Dialect;
  readonly via?: Partial<Omit<Via, 'invocation'>>;
  /** It runs elsewhere, among files for which this machine's stand in. */
  readonly sameFiles?: boolean;
  /** `$0`, `$1` and so on. */
  readonly parameters?: readonly Word[];
  readonly options?: readonly string[];
  /** The wrapper has used up its input. */
  readonly noInput?: boolean;
  /** It sets variables that cannot be known. */
  readonly injects?: boolean;
}

/** A built-in wrapper. */
export type Follower = (
  invocation: Invocation,
  session: Session,
) => Inner | Inner[] | undefined | Promise<Inner | Inner[] | undefined>;

export interface Slot {
  /** A plain variable is an array of one, and an unset one is empty. */
  readonly values: readonly Word[];
  /** It was assigned as an array, which zsh expands to all its elements. */
  readonly isArray?: boolean;
  /** The keys of an associative array, in the order of its values. */
  readonly keys?: readonly string[];
  readonly origin?: 'inline' | 'exported' | 'inherited';
}

/** One shell process. Collections are replaced, never changed, so a shallow copy is a subshell. */
export interface Shell {
  readonly session: Session;
  readonly via: readonly Via[];
  readonly elsewhere: boolean;
  readonly sameFiles?: boolean;
  readonly inherited: ReadOptions['env'];
  inScript: boolean;
  /** How the text being read arose, where it was itself put together from words. */
  textTraits?: Traits;
  cwd: Word;
  /** Where the shell may be instead, after a `cd` that may fail or may not run. */
  otherCwd?: Word;
  pushed: readonly Word[];
  variables: ReadonlyMap<string, Slot>;
  /** Something unreadable was sourced, so a variable that looks unset may not be. */
  hasUnseenVariables?: boolean;
  /** What the running function's `local` variables hide. */
  hidden?: ReadonlyMap<string, Slot | undefined>;
  functions: ReadonlyMap<string, Node>;
  calling: readonly string[];
  inLoop?: boolean;
  parameters: readonly Word[];
  /** Those of `set -o` and `shopt` that are on, and `zsh` in that shell. */
  options: readonly string[];
  traps: readonly Word[];
  input?: Input;
  /** Collects output for a pipe or a substitution. */
  output?: Output[];
  /** The command whose words are being expanded, and the one that this shell is a substitution of. */
  expanding?: string;
  readonly substitutedInto?: string;
  halt?: 'exit' | 'return' | 'break' | 'continue';
  status?: Status;
  depth: number;
}

export const NO_FILES: FileSystem = {
  stat: () => undefined,
  list: () => undefined,
  readLink: () => undefined,
  read: () => undefined,
  spelling: (path) => path,
};

export function isZsh(shell: Shell): boolean {
  return shell.options.includes('zsh');
}

export function filesOf(shell: Shell): FileSystem {
  return shell.elsewhere && !shell.sameFiles ? NO_FILES : shell.session.fs;
}

/** Where relative paths start, and the disk that they are looked up on. */
export type Place = Pick<Invocation, 'cwd' | 'fs'>;

export function placeOf(shell: Shell): Place {
  return { cwd: shell.cwd, fs: filesOf(shell) };
}

export function unknownIn(shell: Shell, source?: string): Word {
  return word(UNKNOWN, { source, fromScript: shell.inScript });
}

/** Runs something in a copy of the shell, and then the traps that it set. */
export async function inSubshell(
  shell: Shell,
  changes: Partial<Shell>,
  run: (subshell: Shell) => Promise<Status>,
): Promise<Status> {
  const subshell: Shell = { ...shell, traps: [], ...changes };
  const status = await run(subshell);
  for (const trap of subshell.traps) {
    await shell.session.runText(trap, { ...subshell, halt: undefined });
  }
  return status;
}
