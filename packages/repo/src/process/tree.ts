import { attempt, isAlive, sleep } from '@hooks/core';
import { processTable } from './table.ts';

/** Loaded at first use: the module costs milliseconds, and most hook calls start no process. */
export const childProcess = (): typeof import('node:child_process') =>
  process.getBuiltinModule('node:child_process');

/**
 * Each signal, with the seconds that a program then has to end. SIGINT is first because tools tidy
 * up after Ctrl-C that do not after SIGTERM: pre-commit puts back the edits that it set aside.
 */
const ESCALATION = [
  ['INT', 2],
  ['TERM', 1],
  ['KILL', 0],
] as const;
const POLL_MS = 25;

/** Ends a process group's leader and all that it started, in whichever group. */
export async function endTree(pid: number): Promise<void> {
  if (process.platform === 'win32') {
    await outputOf('taskkill', ['/T', '/F', '/PID', String(pid)]);
    return;
  }
  let targets = [-pid, ...(await descendantsInOtherGroups(pid))];
  for (const [name, seconds] of ESCALATION) {
    targets = targets.filter((target) => attempt(() => process.kill(target, `SIG${name}`)));
    const deadline = Date.now() + seconds * 1000;
    while (targets.some(isAlive) && Date.now() < deadline) await sleep(POLL_MS);
  }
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
  const steps = ESCALATION.map(([name, seconds]) => `kill -${name} "-$0" && sleep ${seconds}`);
  return ifKilled(['/bin/sh', '-c', steps.join(' && '), String(pid)]);
}

/** The group's own members are left out: a second SIGINT would cut their tidying short. */
async function descendantsInOtherGroups(pid: number): Promise<number[]> {
  const table = await processTable(outputOf).catch(() => []);
  const groups = new Map([[pid, pid]]);
  for (const parent of groups.keys()) {
    for (const each of table)
      if (each.parent === parent && each.group) groups.set(each.pid, each.group);
  }
  return [...groups].filter(([, group]) => group !== pid).map(([child]) => child);
}

function outputOf(program: string, args: readonly string[]): Promise<string> {
  return new Promise((resolve) => {
    childProcess().execFile(program, args, { windowsHide: true }, (_, stdout) => resolve(stdout));
  });
}
