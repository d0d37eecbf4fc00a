// The two ways to a worker. Both are set up in a folder that only this user can enter.
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import {
  constants,
  mkdtempSync,
  openSync,
  readFileSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { createServer, Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { attempt, isAlive, removeTree } from '@hooks/core';
import { ADDRESS_FILE } from '../places.ts';
import { requestReader, type Request } from './wire.ts';

/** Answers a request through `reply`. The signal tells that the caller has gone. */
export type Serve = (
  request: Request,
  reply: (answer: string) => void,
  signal: AbortSignal,
) => void;

/** Each is a pair of FIFOs, which one relay at a time locks. A ninth call at once runs cold. */
const SLOTS = [0, 1, 2, 3, 4, 5, 6, 7];
const WATCH_MS = 25;
const SWEEP_MS = 1000;

/** `draft` is about to be renamed to `dir`. It throws where there are no FIFOs. */
export function listenOnFifos(draft: string, dir: string, serve: Serve): void {
  if (process.platform === 'win32') throw new Error('Windows has no FIFOs');
  execFileSync('mkfifo', ['-m', '600', ...SLOTS.flatMap((slot) => [`${slot}.in`, `${slot}.out`])], {
    cwd: draft,
    stdio: 'ignore',
  });
  const open = (name: string): number =>
    openSync(join(draft, name), constants.O_RDWR | constants.O_NONBLOCK);
  for (const slot of SLOTS) {
    const lock = join(dir, `${slot}.lock`);
    // A relay would have to start a program to delete its lock.
    const releaseIfOver = (): void => {
      const stats = statSync(lock, { throwIfNoEntry: false });
      const holder = stats && Number(attempt(() => readFileSync(lock, 'utf8')));
      const isOver = holder
        ? !isAlive(holder)
        : stats && Date.now() - stats.mtimeMs > 10 * SWEEP_MS;
      if (isOver) attempt(() => unlinkSync(lock));
    };
    setInterval(() => attempt(releaseIfOver), SWEEP_MS);

    const out = new Socket({ fd: open(`${slot}.out`), readable: false });
    const take = (request: Request): void => {
      const gone = new AbortController();
      let isAnswered = false;
      const watch = setInterval(() => {
        if (isAlive(Number(request.id))) return;
        clearInterval(watch);
        attempt(releaseIfOver);
        if (!isAnswered) gone.abort(new Error('it was interrupted'));
      }, WATCH_MS);
      serve(
        request,
        (answer) => {
          isAnswered = true;
          out.write(`${request.id} ${answer}\n`);
        },
        gone.signal,
      );
    };
    new Socket({ fd: open(`${slot}.in`), writable: false }).on('data', requestReader(take));
  }
}

/** Any user may open a named pipe for reading, or take its name once it is free, so the name is secret. */
export async function listenOnSocket(draft: string, serve: Serve): Promise<void> {
  // A socket's path must be short.
  const folder =
    process.platform === 'win32' ? undefined : mkdtempSync(join(tmpdir(), 'hook-packs-'));
  if (folder) process.on('exit', () => removeTree(folder));
  const address = folder ? join(folder, 'socket') : `\\\\.\\pipe\\hook-packs-${randomUUID()}`;
  const server = createServer((socket) => {
    const gone = new AbortController();
    const take = (request: Request): void =>
      serve(request, (answer) => socket.end(`${request.id} ${answer}\n`), gone.signal);
    socket.on('data', requestReader(take)).on('error', () => {});
    socket.on('end', () => socket.writableEnded || gone.abort(new Error('it was interrupted')));
  });
  await once(server.listen(address), 'listening');
  writeFileSync(join(draft, ADDRESS_FILE), address);
}
