import { spawn } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { attempt } from '@hooks/core';

const BEAT_MS = 1000;
/** Longer than any pack of ours keeps the process busy. */
const PATIENCE_SECONDS = 8;

/**
 * Has this process killed if it stops answering, so that whoever waits for it starts the host cold.
 * Only another process can do that to one that was stopped, and sh is the smallest.
 */
export function startWatchdog(beatFile: string): void {
  if (process.platform === 'win32') return watchFromThread();
  // Appended, since the watchdog may look between the emptying of a file and its writing.
  setInterval(() => attempt(() => appendFileSync(beatFile, '.')), BEAT_MS);
  const script = `while kill -0 $PPID && true >"$1"; do sleep ${PATIENCE_SECONDS}; [ -s "$1" ] || kill -9 $PPID; done`;
  const dog = spawn('sh', ['-c', script, 'hook-packs-watchdog', beatFile], {
    stdio: 'ignore',
    detached: true,
  }).on('error', () => {});
  process.on('exit', () => attempt(() => dog.pid && process.kill(-dog.pid)));
}

function watchFromThread(): void {
  const beats = new Int32Array(new SharedArrayBuffer(4));
  setInterval(() => Atomics.add(beats, 0, 1), BEAT_MS);
  const script = `let seen; setInterval(() => {
    const now = Atomics.load(require('node:worker_threads').workerData, 0);
    if (now === seen) process.kill(process.pid, 'SIGKILL');
    seen = now;
  }, ${PATIENCE_SECONDS * 1000})`;
  new Worker(script, { eval: true, workerData: beats }).unref();
}
