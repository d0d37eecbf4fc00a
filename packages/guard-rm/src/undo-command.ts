import type { Context } from '@hooks/core';
import { quote } from '@hooks/shell';
import { portable } from '@hooks/shell/node';
import { isWithin, relativeTo } from './paths.ts';

/** The installed copy itself, which needs nothing else. */
export function undoCommand({ packDir }: Context, cwd: string, id: string): string {
  const [hook, here] = [`${portable(packDir)}/hook.cjs`, portable(cwd)];
  return `node ${quote(isWithin(hook, here) ? relativeTo(here, hook) : hook)} undo ${id}`;
}
