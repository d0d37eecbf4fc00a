import { readdirSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { removeFile } from './remove.ts';
import { attempt } from '../errors.ts';
import { sleep } from '../sleep.ts';
import { makePrivateDir } from './state.ts';

const CLAIM = /^claim-(\d+)-(\d+)/;
const HEARTBEAT_MS = 2000;
const STALE_MS = 30_000;

export interface LockTerms {
  readonly waitMs: number;
  /** The longest that the work can take. After that, its holder is taken to hang. */
  readonly holdMs: number;
  /** The error's message when the wait runs out. */
  readonly busy: string;
  /** Ends the wait. */
  readonly signal?: AbortSignal;
}

/** Runs `work` while no other job, in this process or another, does so for this state folder. */
export async function withLock<Result>(
  folder: string,
  terms: LockTerms,
  work: () => Promise<Result>,
): Promise<Result> {
  const claim = await acquire(folder, terms);
  const touch = (): void => attempt(() => utimesSync(claim, new Date(), new Date()));
  const heartbeat = setInterval(touch, HEARTBEAT_MS).unref();
  try {
    return await work();
  } finally {
    clearInterval(heartbeat);
    removeFile(claim);
  }
}

export function isAlive(pid: number): boolean {
  return attempt(() => process.kill(pid, 0)) ?? false;
}

/** Each contender writes a claim and then looks for others, so two can never both go ahead. */
async function acquire(
  folder: string,
  { waitMs, holdMs, busy, signal }: LockTerms,
): Promise<string> {
  makePrivateDir(folder);
  const deadline = Date.now() + waitMs;
  while (Date.now() < deadline) {
    signal?.throwIfAborted();
    const own = `claim-${process.pid}-${Date.now()}-${Math.random().toString(36).slice(2)}`;
    writeFileSync(join(folder, own), '', { mode: 0o600 });
    const others = readdirSync(folder).filter((name) => name !== own && CLAIM.test(name));
    const dead = others.filter((name) => !isLive(folder, name, holdMs));
    for (const name of dead) removeFile(join(folder, name));
    if (dead.length === others.length) return join(folder, own);
    removeFile(join(folder, own));
    await sleep(20 + Math.random() * 200);
  }
  throw new Error(busy);
}

/** A process may outlive its job, and a pid may be used again, so the pid can only prove an end. */
function isLive(folder: string, claim: string, holdMs: number): boolean {
  const [, pid, since] = CLAIM.exec(claim) ?? [];
  const touchedAt = statSync(join(folder, claim), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const now = Date.now();
  return isAlive(Number(pid)) && now - touchedAt < STALE_MS && now - Number(since) < holdMs;
}
