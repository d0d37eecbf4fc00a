import { createSandbox, runProgram, type Sandbox } from '@hooks/kit';
import { installPacks } from '../support/index.ts';

export const HOOK = '.claude/hooks/guard-rm/hook.cjs';

export function project() {
  const files = { '.gitignore': 'dist/\n', 'src/cart.ts': 'cart' };
  const box = createSandbox({ git: true, name: 'my shop', files });
  box.write({ 'src/checkout.ts': 'not in git', 'dist/main.js': 'built', 'notes.txt': 'notes' });
  installPacks(box, 'guard-rm');
  return box;
}

/** One of the pack's commands, run from the installed copy alone. */
export function run(box: Sandbox, ...args: string[]) {
  return runProgram(box, [process.execPath, HOOK, ...args]);
}
