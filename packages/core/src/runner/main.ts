import { existsSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { messageOf } from '../errors.ts';
import type { Pack } from '../pack.ts';
import { tellUser } from '../verdicts.ts';
import { decide } from './decide.ts';
import type { Decision } from './dispatch.ts';
import { readPayload } from './stdin.ts';
import { divertStdout } from './stdout.ts';

/** A pack as a process: with no arguments a hook, otherwise its command line. */
export async function main<Options>(
  pack: Pack<Options>,
  packDir: string = dirname(process.argv[1] ?? '.'),
  args: string[] = process.argv.slice(2),
): Promise<void> {
  if (args.length > 0) {
    const { runCommandLine } = await import('./command-line.ts');
    process.exitCode = await runCommandLine(pack, packDir, args);
    return;
  }
  if (isSkipped(pack.name)) return;

  divertStdout();
  leaveDeletedFolder();
  // A guard needs no such net: it crashes, and `onFailure: "block"` stops the call.
  if (pack.onError !== 'ask') {
    process.on('uncaughtException', (error) => {
      void answer({ event: '', verdicts: [tellUser(`${pack.name} failed: ${messageOf(error)}`)] });
    });
  }
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => stop.abort(new Error('it was interrupted')));
  }
  const { event, verdicts, finish } = await decide([{ pack, packDir }], readPayload, {
    signal: stop.signal,
  });
  await answer({ event, verdicts: [...verdicts, ...(await finish())] });
}

export function isSkipped(pack: string): boolean {
  return (process.env['HOOK_PACKS_SKIP'] ?? '').split(',').some((name) => name.trim() === pack);
}

/** A hook starts wherever the agent last went. Without a current folder, much of Node throws. */
function leaveDeletedFolder(): void {
  try {
    process.cwd();
  } catch {
    const projectDir = process.env['CLAUDE_PROJECT_DIR'];
    process.chdir(projectDir && existsSync(projectDir) ? projectDir : '/');
  }
}

async function answer(decision: Decision): Promise<never> {
  if (decision.verdicts.some(({ kind }) => kind !== 'report')) {
    const { render } = await import('./render.ts');
    writeFileSync(1, render(decision));
  }
  // Work that outlived its deadline must not keep the client waiting.
  process.exit(0);
}
