import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Written } from '../message/write.ts';
import type { HookRunner, Refusal } from './run.ts';

const FILE = '.git/COMMIT_EDITMSG';
const MAX_REWRITES = 2;

/** Has the hooks edit and check a message. One that they refuse is written again, with their error. */
export async function runMessageHooks(
  { root, run }: HookRunner,
  first: string,
  writeAgain: (refused: { message: string; error: string }) => Promise<Written>,
): Promise<string | Refusal> {
  let message = first;
  for (let rewrites = 0; ; rewrites++) {
    writeFileSync(join(root, FILE), `${message}\n`);
    const refusal =
      (await run('prepare-commit-msg', [FILE, 'message'])) ?? (await run('commit-msg', [FILE]));
    if (!refusal) return readFileSync(join(root, FILE), 'utf8').trim() || message;
    if (refusal.ending !== 'exited' || rewrites === MAX_REWRITES) return refusal;
    const next = await writeAgain({ message, error: refusal.output });
    if (next.message === message) return refusal;
    message = next.message;
  }
}
