// A stage that ends wakes the next one, which would otherwise learn of it only at its next poll.
import { attempt } from '@hooks/core';
import { readNote, STAGES, type Stage } from './board.ts';

/** A process that does not listen ignores it, so a pid that has been reused comes to no harm. */
const SIGNAL = 'SIGURG';
export const HAS_BELL = process.platform !== 'win32';

export function wakeNext(session: string, stage: Stage): void {
  for (const later of HAS_BELL ? STAGES.slice(STAGES.indexOf(stage) + 1) : []) {
    const post = readNote(session, later, 'post');
    if (post?.state === 'working' && attempt(() => process.kill(post.pid, SIGNAL))) return;
  }
}

/** A ring just before this is missed, which costs only the rest of the time. */
export function sleepUntilWoken(ms: number): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      clearTimeout(timer);
      process.off(SIGNAL, wake);
      resolve();
    };
    const timer = setTimeout(wake, ms);
    process.on(SIGNAL, wake);
  });
}
