import { attempt, sleepSync } from '@hooks/core';

/** Loaded at first use: the module costs milliseconds, and most hook calls start no process. */
export const childProcess = (): typeof import('node:child_process') =>
  process.getBuiltinModule('node:child_process');

/** How long a program has between SIGTERM and SIGKILL. Git removes its lock files in that time. */
const GRACE_MS = 500;
const SIGNALS = ['SIGTERM', 'SIGINT', 'SIGHUP'] as const;
const running = new Set<number>();

/** Ends a process group's leader and all that it started, in whichever group. */
export function endTree(pid: number): void {
  if (process.platform === 'win32') {
    childProcess().spawnSync('taskkill', ['/T', '/F', '/PID', String(pid)], { windowsHide: true });
    return;
  }
  // Any of them may have ended already.
  const targets = [-pid, ...descendantsOf(pid)];
  for (const target of targets) attempt(() => process.kill(target, 'SIGTERM'));
  // Blocking, so that no caller goes on, or exits, while the tree is half ended.
  sleepSync(GRACE_MS);
  for (const target of targets) attempt(() => process.kill(target, 'SIGKILL'));
}

/** Until the returned function is called, a signal that ends this process ends that tree first. */
export function endWithUs(pid: number): () => void {
  if (running.size === 0) for (const name of SIGNALS) process.on(name, endAll);
  running.add(pid);
  return () => {
    running.delete(pid);
    if (running.size === 0) for (const name of SIGNALS) process.off(name, endAll);
  };
}

/**
 * Until the returned function is called, this process's death starts a program. SIGKILL cannot be
 * caught, so a tiny shell waits for a pipe from us to break. It does nothing on Windows.
 */
export function ifKilled(argv: readonly string[], cwd?: string): () => void {
  if (process.platform === 'win32') return () => {};
  const watcher = childProcess().spawn('/bin/sh', ['-c', 'read -r _ || exec "$@"', 'sh', ...argv], {
    cwd,
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  watcher.on('error', () => {}).unref();
  watcher.stdin.on('error', () => {});
  return () => watcher.stdin.end('\n');
}

export function endIfWeAreKilled(pid: number): () => void {
  return ifKilled([
    '/bin/sh',
    '-c',
    'kill -TERM "-$0" && sleep 1 && kill -KILL "-$0"',
    String(pid),
  ]);
}

function endAll(received: NodeJS.Signals): void {
  for (const pid of running) endTree(pid);
  for (const name of SIGNALS) process.off(name, endAll);
  process.kill(process.pid, received);
}

function descendantsOf(pid: number): number[] {
  const listing = childProcess().spawnSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid=']);
  const pairs = [...String(listing.stdout).matchAll(/(\d+) +(\d+)/g)];
  const found = new Set([pid]);
  for (const parent of found) {
    for (const [, child, ppid] of pairs) if (Number(ppid) === parent) found.add(Number(child));
  }
  return [...found].slice(1);
}
