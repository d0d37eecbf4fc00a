import type { Source } from '../copies/source.ts';
import type { Place } from '../place.ts';

/** One step on disk. `undefined` text stands for no file. */
export type Change =
  | {
      readonly kind: 'file';
      readonly path: string;
      readonly before: string | undefined;
      readonly after: string | undefined;
      readonly derived?: boolean;
    }
  | {
      readonly kind: 'copy';
      readonly path: string;
      /** The paths of the files to copy into it. */
      readonly files: readonly string[];
      readonly personal: boolean;
      readonly backUp: boolean;
    }
  | { readonly kind: 'delete'; readonly path: string; readonly backUp: boolean }
  | { readonly kind: 'extras'; readonly path: string; readonly source: Source };

export interface Outcome {
  readonly name: string;
  readonly result: 'installed' | 'updated' | 'unchanged' | 'removed' | 'absent';
  readonly version?: string | undefined;
  readonly oldVersion?: string | undefined;
  /** What the pack will do in this project. */
  readonly lines?: readonly string[];
}

/** All that a command would do. Its changes are ordered so that no handler outlives its script. */
export interface Plan {
  readonly place: Place;
  readonly outcomes: readonly Outcome[];
  readonly changes: readonly Change[];
  readonly notes: readonly string[];
}

export function fileChange(
  path: string,
  before: string | undefined,
  after: string | undefined,
  derived = false,
): Change[] {
  return before === after ? [] : [{ kind: 'file', path, before, after, derived }];
}
