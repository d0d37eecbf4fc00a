import { existsSync } from 'node:fs';
import { messageOf } from '../errors.ts';
import type { Payload } from '../trigger.ts';
import { tellUser, type Verdict } from '../verdicts.ts';
import { readPayload } from './payload.ts';
import { divertStdout, writeStdout } from './stdio.ts';

/** What the packs said to a payload. */
export interface Reply {
  /** As the client reads it, with any further verdicts. Empty if there is nothing to say. */
  readonly text: (further: readonly Verdict[]) => string;
  /** Runs what was left for after the reply, and gives what that has to say. */
  readonly finish: () => Promise<Verdict[]>;
}

/** Answers the payload on stdin, and ends the process. */
export async function answerOnce(
  answer: (read: () => Payload, signal: AbortSignal) => Promise<Reply>,
): Promise<never> {
  divertStdout();
  leaveDeletedFolder();
  // One pack's stray error must not cost the others their verdicts.
  const strays: Verdict[] = [];
  process.on('uncaughtException', (error) => {
    strays.push(tellUser(`A hook pack failed: ${messageOf(error)}`));
  });
  // Nor may its exit, which the client would take for a pass.
  const exit = process.exit.bind(process);
  process.exit = () => {
    throw new Error('it called process.exit(), where it must return a verdict');
  };
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => stop.abort(new Error('it was interrupted')));
  }
  try {
    const { text, finish } = await answer(readPayload, stop.signal);
    writeStdout(text([...(await finish()), ...strays]));
  } catch (error) {
    console.error(`The hook packs could not run: ${messageOf(error)}`);
    process.exitCode = 1;
  }
  // Work that outlived its deadline must not keep the client waiting.
  return exit();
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
