export const LIMITS = {
  /** Characters in a command, in a script that it runs, or in any one value. */
  size: 4_000_000,
  /** Levels of substitutions, blocks, functions, wrappers and scripts. */
  nesting: 100,
  /** Names in one path. */
  path: 256,
  /** Expansions and wildcards in one word. */
  marks: 10_000,
  /** Words from one brace expansion. */
  braces: 100_000,
  /** Commands followed, each turn of a loop included. */
  steps: 50_000,
  /** Commands followed inside scripts and Makefiles. Past this, the rest of them is not read. */
  scriptSteps: 10_000,
  /** Directory entries looked at. Past this, what a glob or a search picks is unknown. */
  files: 250_000,
  /** Paths that one `find` lists. Past this, they are unknown too. */
  picked: 10_000,
  milliseconds: 1_500,
} as const;

/** The command does not parse or is past a limit. The message names the cause. */
export class UnreadableCommand extends Error {
  override readonly name = 'UnreadableCommand';
}

/** There is nothing for the user to decide: the agent gets the error, as it would from the shell. */
export class MalformedCommand extends UnreadableCommand {
  readonly refusal: string;

  constructor(fault: string) {
    super(`the command does not parse: ${fault}`);
    this.refusal = `Nothing was run, as ${this.message}.\nCorrect it, in syntax that bash accepts, and run it again.`;
  }
}

/** For a `catch` that lets only an unreadable command go. */
export function unlessUnreadable(error: unknown): undefined {
  if (!(error instanceof UnreadableCommand)) throw error;
}

/** The result, or undefined where the action throws. */
export function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export function pastLimit(what: string, limit: number, unit: string): UnreadableCommand {
  return new UnreadableCommand(`${what} is past the limit of ${limit} ${unit}`);
}

export function checkSize(what: string, size: number): void {
  if (size > LIMITS.size) throw pastLimit(`${what}'s size`, LIMITS.size, 'characters');
}

export function deeper(depth: number): number {
  if (depth >= LIMITS.nesting) throw pastLimit("the command's nesting", LIMITS.nesting, 'levels');
  return depth + 1;
}

/** The work that one reading has left. */
export class Budget {
  private readonly clock: () => number;
  private readonly deadline: number;
  private readonly left: Record<'steps' | 'scriptSteps', number>;
  private files: number = LIMITS.files;

  constructor(clock = Date.now, scriptSteps: number = LIMITS.scriptSteps) {
    this.left = { steps: LIMITS.steps, scriptSteps };
    this.clock = clock;
    this.deadline = clock() + LIMITS.milliseconds;
  }

  step(inScript: boolean): void {
    const kind = inScript ? 'scriptSteps' : 'steps';
    if (--this.left[kind] < 0) throw pastLimit('the command', LIMITS[kind], 'steps');
    this.checkTime();
  }

  checkTime(): void {
    if (this.clock() > this.deadline)
      throw pastLimit('reading the command', LIMITS.milliseconds, 'ms');
  }

  /** Whether a search may look at this many more entries. It gives up in time for the rest. */
  look(entries: number): boolean {
    this.files -= entries;
    return this.files >= 0 && this.clock() < this.deadline - LIMITS.milliseconds / 4;
  }
}
