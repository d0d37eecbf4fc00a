import { UnreadableCommand } from './limits.ts';
import type { Invocation, ReadOptions } from './types.ts';

/** The programs that a command would run, in order. Throws `UnreadableCommand`. */
export async function invocationsIn(
  _command: string,
  _options: ReadOptions,
): Promise<Invocation[]> {
  throw new UnreadableCommand('No dialect can be read yet.');
}
