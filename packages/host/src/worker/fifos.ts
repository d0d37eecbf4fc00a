import { execFileSync } from 'node:child_process';
import { constants, openSync, readFileSync, statSync } from 'node:fs';
import { Socket } from 'node:net';
import { join } from 'node:path';
import { attempt, isAlive, removeFile } from '@hooks/core';
import { requestIn, type Request, type Serve } from './wire.ts';

/** Each is a pair of FIFOs, which one relay at a time locks. A ninth call at once runs cold. */
const SLOTS = [0, 1, 2, 3, 4, 5, 6, 7];
const WATCH_MS = 25;
const SWEEP_MS = 1000;

/** `draft` is about to be renamed to `dir`. False where there are no FIFOs. */
export function listenOnFifos(draft: string, dir: string, serve: Serve): boolean {
  const names = SLOTS.flatMap((slot) => [`${slot}.in`, `${slot}.out`]);
  const make = (): unknown =>
    execFileSync('mkfifo', ['-m', '600', ...names], { cwd: draft, stdio: 'pipe' });
  // Those of Git Bash are its own, and Node cannot open them.
  if (process.platform === 'win32' || !attempt(make)) return false;
  const open = (name: string): number =>
    openSync(join(draft, name), constants.O_RDWR | constants.O_NONBLOCK);

  for (const slot of SLOTS) {
    const release = (): void => attempt(() => releaseIfOver(join(dir, `${slot}.lock`)));
    setInterval(release, SWEEP_MS);

    const out = new Socket({ fd: open(`${slot}.out`), readable: false });
    const take = (request: Request): void => {
      const gone = new AbortController();
      let isAnswered = false;
      const watch = setInterval(() => {
        if (isAlive(Number(request.id))) return;
        clearInterval(watch);
        release();
        if (!isAnswered) gone.abort(new Error('it was interrupted'));
      }, WATCH_MS);
      const reply = (answer: string): void => {
        isAnswered = true;
        out.write(`${request.id} ${answer}\n`);
      };
      serve(request, reply, gone.signal);
    };
    const chunks: Buffer[] = [];
    new Socket({ fd: open(`${slot}.in`), writable: false }).on('data', (chunk: Buffer) => {
      chunks.push(chunk);
      const request = chunk.at(-1) === 0 && requestIn(Buffer.concat(chunks.splice(0)));
      if (request) take(request);
    });
  }
  return true;
}

/** A relay would have to start a program to delete its lock. */
function releaseIfOver(lock: string): void {
  const stats = statSync(lock, { throwIfNoEntry: false });
  if (!stats) return;
  const holder = Number(readFileSync(lock, 'utf8'));
  if (holder ? !isAlive(holder) : Date.now() - stats.mtimeMs > 10 * SWEEP_MS) removeFile(lock);
}
