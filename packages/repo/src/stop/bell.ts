// A stage that ends wakes the packs that wait, which would otherwise learn of it at their next poll.
import { existsSync, readdirSync, unlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, isAlive, makePrivateDir } from '@hooks/core';
import { boardFile } from './board.ts';

/** A process that does not listen ignores it, so a pid that has been reused comes to no harm. */
const SIGNAL = 'SIGURG';
export const HAS_BELL = process.platform !== 'win32';

const joined = new Set<string>();
const sleepers = new Set<() => void>();

export function ring(session: string): void {
  for (const pid of waitersOf(session)) attempt(() => process.kill(Number(pid), SIGNAL));
}

/** The first call only signs up, so that the caller looks once more before it can miss a ring. */
export async function sleepUntilRung(session: string, ms: number): Promise<void> {
  if (HAS_BELL && !joined.has(session)) return signUp(session);
  return new Promise((resolve) => {
    const wake = (): void => {
      sleepers.delete(wake);
      resolve();
    };
    sleepers.add(wake);
    setTimeout(wake, ms);
  });
}

function signUp(session: string): void {
  if (joined.size === 0) process.on(SIGNAL, () => sleepers.forEach((wake) => wake()));
  joined.add(session);
  const dir = folderOf(session);
  attempt(() => {
    makePrivateDir(dir);
    writeFileSync(join(dir, String(process.pid)), '', { mode: 0o600 });
    for (const pid of waitersOf(session)) if (!isAlive(Number(pid))) unlinkSync(join(dir, pid));
  });
}

function waitersOf(session: string): string[] {
  const dir = folderOf(session);
  const names = existsSync(dir) ? attempt(() => readdirSync(dir)) : undefined;
  return names?.filter((name) => /^[1-9]\d*$/.test(name)) ?? [];
}

function folderOf(session: string): string {
  return boardFile(session, 'waiting');
}
