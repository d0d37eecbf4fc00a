import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { runBash, type Fields, type Sandbox } from '@hooks/kit';
import { expect, test } from 'vitest';
import pack from '../src/index.ts';

export type Expected = 'deny' | 'ask' | 'pass';

export interface Where {
  /** From home. Its first two names are the project. */
  readonly cwd?: string;
  readonly tool?: string;
  readonly options?: Fields;
}

/** Gives a command to the guard as text. It is never run. */
export async function judge(box: Sandbox, command: string, where: Where = {}) {
  const { cwd = 'work/shop', tool = 'Bash', options } = where;
  const verdict = await runBash(pack, command.replaceAll('{{home}}', box.home), {
    box: { ...box, project: join(box.home, ...cwd.split('/').slice(0, 2)) },
    options,
    payload: { cwd: join(box.home, cwd), tool_name: tool },
  });
  // The call never ends, and hundreds of open ones would slow the timeline's every look.
  const state = box.env['XDG_STATE_HOME'] ?? join(box.home, '.local/state');
  rmSync(join(state, 'hook-packs/timeline/calls'), { recursive: true, force: true });
  return { kind: verdict?.kind ?? 'pass', reason: verdict?.text ?? '' };
}

/** One test for each command. A string holds a command a line. */
export function table(
  box: Sandbox,
  rows: Partial<Record<Expected, string | readonly string[]>>,
  where?: Where,
) {
  const cases = Object.entries(rows).flatMap(([kind, commands]) =>
    (typeof commands === 'string' ? commands.trim().split(/\s*\n\s*/) : commands).map((command) => [
      kind,
      command,
    ]),
  );
  test.for(cases)('%s: %s', async ([expected, command]) => {
    const { kind, reason } = await judge(box, command!, where);
    expect(kind, reason).toBe(expected);
    expect(reason).not.toContain('could not check');
  });
}

/** A template that keeps backslashes, and in which `\${` is the shell's. */
export function sh(text: TemplateStringsArray): string {
  return text.raw.join('').replaceAll('\\${', '${').replaceAll('\\`', '`');
}
