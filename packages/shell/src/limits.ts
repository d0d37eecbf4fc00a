export const LIMITS = {
  /** Characters in a command, in a script that it runs, or in any one value. */
  size: 8_000_000,
  /** Levels of substitutions, blocks, functions, wrappers and scripts. */
  nesting: 100,
  /** Words from one brace expansion. */
  braces: 100_000,
  /** Commands followed, each turn of a loop included. */
  steps: 100_000,
  /** Directory entries looked at. Past this, what a glob or a search picks is unknown. */
  files: 250_000,
} as const;

/** The command does not parse or is past a limit. The message names the cause. */
export class UnreadableCommand extends Error {
  override readonly name = 'UnreadableCommand';
}

export function pastLimit(what: string, limit: number, unit: string): UnreadableCommand {
  return new UnreadableCommand(`${what} is past the limit of ${limit} ${unit}`);
}
