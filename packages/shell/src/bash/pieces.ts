import type { Word } from '../types.ts';

/** A stretch of a word on its way to becoming arguments. */
export interface Piece {
  readonly word: Word;
  /**
   * `quoted` is taken as it is, `bare` may hold a glob, and `expanded` is split as well.
   * `whole` is how zsh takes a variable: as it is, but dropped if empty.
   */
  readonly as: 'quoted' | 'whole' | 'bare' | 'expanded';
  /** It starts a new argument, as each further element of `"$@"` does. */
  readonly apart?: boolean;
}
