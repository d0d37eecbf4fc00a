export const limits = {
  /** Characters in a command, a script or one expanded word. */
  size: 4_000_000,
  /** Shells, functions, substitutions and wrappers inside one another. */
  nesting: 64,
  /** Words from one brace expansion. */
  braceWords: 10_000,
  /** Commands followed, counting each turn of a loop. */
  steps: 50_000,
  /** Folder entries looked at. Past this, what a glob or `find` selects is unknown. */
  entries: 400_000,
  milliseconds: 1500,
} as const;

/** The command does not parse, or is past a limit. The message names the cause. */
export class UnreadableCommand extends Error {
  override name = 'UnreadableCommand';
}
