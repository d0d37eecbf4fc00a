import type { Scope } from '../scope.ts';
import type { Language, Token } from './tokens.ts';
import type { Callable, Table, Value } from './value.ts';

/** What a tool adds to the reading of its config. */
export interface Hooks {
  /** Functions by their last name, such as `set_main_option`. */
  readonly calls?: Readonly<Record<string, Callable>>;
  /** Sees each assignment, by the last name or key on its left. */
  readonly onAssign?: (key: string, value: Value) => void;
  readonly globals?: Readonly<Record<string, Value>>;
}

/** One reading of a config, with all that it imports. */
export interface Reading extends Hooks {
  readonly scope: Scope;
  readonly language: Language;
  /** Gives what a module of the project exports, or undefined for any other module. */
  readonly importModule: (specifier: string, importer: string) => Table | undefined;
  /** Gives what the block returns, if it does. */
  readonly runBlock: (tokens: readonly Token[], frame: Frame) => { value: Value } | undefined;
  /** Counts down, so that no config can make the reading run for long. */
  steps: number;
}

export interface Frame {
  readonly reading: Reading;
  /** Absolute. */
  readonly file: string;
  /** The same, as messages show it. */
  readonly from: string;
  readonly names: Table;
  readonly exports: Table;
  /** Inside a branch that may not run. */
  readonly uncertain?: boolean;
}
