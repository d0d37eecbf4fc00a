// The descriptors themselves: setting up `process.stdin` or `stdout` takes longer than most hooks do.
import { readSync, writeSync } from 'node:fs';
import { sleepSync } from '../sleep.ts';

const CHUNK_BYTES = 65_536;
const RETRY_MS = 2;

/** All of stdin or, if there is more than `limit`, a little more than that. */
export function readStdin(limit = Infinity): Buffer {
  const chunks: Buffer[] = [];
  const scratch = Buffer.allocUnsafe(CHUNK_BYTES);
  for (let total = 0, size = 1; size > 0 && total <= limit; total += size) {
    size = whenReady(() => readSync(0, scratch));
    chunks.push(Buffer.from(scratch.subarray(0, size)));
  }
  return Buffer.concat(chunks);
}

export function writeStdout(text: string): void {
  const bytes = Buffer.from(text);
  for (let at = 0; at < bytes.length;) at += whenReady(() => writeSync(1, bytes, at));
}

/** Sends what libraries print to stderr. One stray line on stdout makes the client ignore a deny. */
export function divertStdout(): void {
  Object.defineProperty(process, 'stdout', { get: () => process.stderr });
}

/** Whoever started us may have made the descriptor non-blocking. */
function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
      sleepSync(RETRY_MS);
    }
  }
}
