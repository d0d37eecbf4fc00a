import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { DAY_MS, makePrivateDir, pruneOld } from '@hooks/core';
import { isAlive, STAGE_LIMIT_SECONDS, type Checkout } from '@hooks/repo';
import { draftsOf, folderOf } from './state.ts';
import { catchUpIndex } from './users-index.ts';

const WAIT_MS = 180_000;
const CLAIM = /^claim-(\d+)-(\d+)/;

/** Runs `work` under the worktree's lock, after finishing whatever a killed run left undone. */
export async function exclusively<Result>(
  checkout: Checkout,
  work: () => Promise<Result>,
): Promise<Result> {
  const folder = folderOf(checkout);
  const claim = await acquire(folder);
  const removeDrafts = (): void => rmSync(draftsOf(checkout), { recursive: true, force: true });
  try {
    pruneOld(dirname(folder), 90 * DAY_MS);
    removeDrafts();
    if (!(await catchUpIndex(checkout)))
      throw new Error('another git process has the index locked.');
    return await work();
  } finally {
    removeDrafts();
    rmSync(claim, { force: true });
  }
}

/**
 * Each contender writes a claim and then looks for others, so two can never both go ahead. A dead
 * process's claim counts for nothing at once, where a lock with a heartbeat would first have to expire.
 */
async function acquire(folder: string): Promise<string> {
  makePrivateDir(folder);
  const deadline = Date.now() + WAIT_MS;
  while (Date.now() < deadline) {
    const own = `claim-${process.pid}-${Date.now()}-${Math.random().toString(36).slice(2)}`;
    writeFileSync(join(folder, own), '', { mode: 0o600 });
    const others = readdirSync(folder).filter((name) => name !== own && CLAIM.test(name));
    const dead = others.filter((name) => !isLive(name));
    for (const name of dead) rmSync(join(folder, name), { force: true });
    if (dead.length === others.length) return join(folder, own);
    rmSync(join(folder, own));
    await sleep(20 + Math.random() * 200);
  }
  throw new Error('another commit in this checkout is still running.');
}

function isLive(claim: string): boolean {
  const [, pid, since] = CLAIM.exec(claim) ?? [];
  // By then its number may belong to another process.
  return isAlive(Number(pid)) && Date.now() - Number(since) < STAGE_LIMIT_SECONDS.commit * 1000;
}
