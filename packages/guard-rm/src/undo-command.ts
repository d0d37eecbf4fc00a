import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Context } from '@hooks/core';
import { quote } from '@hooks/shell';
import { portable } from '@hooks/shell/node';
import { isWithin, relativeTo } from './paths.ts';

/** The installed copy, which needs nothing else. If that goes, the conversation's own copy does as well. */
export function undoCommand(
  { installDir, packDir }: Context,
  cwd: string,
  id: string,
  takesPack = false,
): string {
  const isInstalled = !takesPack && existsSync(join(installDir, 'hook.cjs'));
  const [hook, here] = [`${portable(isInstalled ? installDir : packDir)}/hook.cjs`, portable(cwd)];
  return `node ${quote(isWithin(hook, here) ? relativeTo(here, hook) : hook)} undo ${id}`;
}
