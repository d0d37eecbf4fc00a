import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from '../errors.ts';
import { sleep } from '../sleep.ts';
import { makePrivateDir } from './state.ts';

const CLAIM = /^claim-(\d+)-(\d+)/;

export interface LockTerms {
  readonly waitMs: number;
  /** The longest that the work can take. After that, a holder's pid may be another process's. */
  readonly holdMs: number;
  /** The error's message when the wait runs out. */
  readonly busy: string;
}

/** Runs `work` while no other process does so for this state folder. */
export async function withLock<Result>(
  folder: string,
  terms: LockTerms,
  work: () => Promise<Result>,
): Promise<Result> {
  const claim = await acquire(folder, terms);
  try {
    return await work();
  } finally {
    rmSync(claim, { force: true });
  }
}

export function isAlive(pid: number): boolean {
  return attempt(() => process.kill(pid, 0)) ?? false;
}

/**
 * Each contender writes a claim and then looks for others, so two can never both go ahead. A dead
 * process's claim counts for nothing at once, where a lock with a heartbeat would first have to expire.
 */
async function acquire(folder: string, { waitMs, holdMs, busy }: LockTerms): Promise<string> {
  makePrivateDir(folder);
  const deadline = Date.now() + waitMs;
  while (Date.now() < deadline) {
    const own = `claim-${process.pid}-${Date.now()}-${Math.random().toString(36).slice(2)}`;
    writeFileSync(join(folder, own), '', { mode: 0o600 });
    const others = readdirSync(folder).filter((name) => name !== own && CLAIM.test(name));
    const dead = others.filter((name) => !isLive(name, holdMs));
    for (const name of dead) rmSync(join(folder, name), { force: true });
    if (dead.length === others.length) return join(folder, own);
    rmSync(join(folder, own));
    await sleep(20 + Math.random() * 200);
  }
  throw new Error(busy);
}

function isLive(claim: string, holdMs: number): boolean {
  const [, pid, since] = CLAIM.exec(claim) ?? [];
  return isAlive(Number(pid)) && Date.now() - Number(since) < holdMs;
}
