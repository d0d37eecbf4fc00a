import { UnreadableCommand } from './limits.ts';
import type { Invocation, ReadOptions } from './types.ts';

/** Lists, in order, the programs that a command would run. Throws `UnreadableCommand`. */
export function invocationsIn(_command: string, _options: ReadOptions): Promise<Invocation[]> {
  return Promise.reject(new UnreadableCommand('no dialect is supported yet'));
}
