import { spawn, type ChildProcess } from 'node:child_process';
import { connect, type Socket } from 'node:net';
import { join, parse } from 'node:path';
import { attempt, type Context } from '@hooks/core';
import { realPathOf } from '@hooks/repo';
import { runningWorker, usedWorkers, type WorkerId } from './registry.ts';
import { receive, send, type Reply } from './wire.ts';

type Caller = Pick<Context, 'packDir' | 'env' | 'signal'>;

/** The first jobs of workers that are starting. Other jobs wait, and then find the worker up. */
const starting = new Map<string, Promise<unknown>>();

/**
 * Has a tool's worker do a job, and starts one if none answers. It throws what the tool threw, and
 * ends a worker that takes too long.
 */
export async function askWorker<Result>(
  id: WorkerId,
  job: unknown,
  caller: Caller,
  timeoutMs: number,
): Promise<Result> {
  const { signal } = caller;
  async function ask(socket: Socket, pid?: number): Promise<Reply<Result> | undefined> {
    let isLate = false;
    const leave = (): void => void socket.destroy();
    const timer = setTimeout(() => {
      isLate = true;
      if (pid !== undefined) attempt(() => process.kill(pid, 'SIGKILL'));
      leave();
    }, timeoutMs);
    signal.addEventListener('abort', leave);
    const replying = receive<Reply<Result>>(socket);
    send(socket, job);
    const reply = await replying;
    clearTimeout(timer);
    signal.removeEventListener('abort', leave);
    leave();
    signal.throwIfAborted();
    return isLate ? { error: 'it timed out' } : reply;
  }

  const key = JSON.stringify(id);
  if (starting.has(key)) await starting.get(key)?.catch(() => {});
  const running = runningWorker(id);
  let reply = running && (await ask(connect(running.address), running.pid));
  if (!reply) {
    const child = start(id, caller, true);
    const first = ask(child.stdio[3] as Socket, child.pid);
    starting.set(key, first);
    reply = await first.finally(() => starting.delete(key));
  }
  if (reply && 'result' in reply) return reply.result;
  throw new Error(reply?.error ?? 'its process ended without an answer');
}

/** Starts a worker ahead of its first job, unless it is running. */
export function warmUpWorker(id: WorkerId, caller: Caller): void {
  if (!runningWorker(id)) attempt(() => start(id, caller, false));
}

/** Starts again the workers that this project has used lately and that have left for idleness. */
export function reviveWorkers(pack: string, context: Context): void {
  for (const id of usedWorkers(pack, realPathOf(context.projectDir))) warmUpWorker(id, context);
}

/** The first job comes through a pipe, so it is done even where no socket can be made. */
function start(id: WorkerId, { packDir, env }: Caller, hasJob: boolean): ChildProcess {
  const args = [id.pack, id.root, id.toolDir, hasJob ? 'job' : 'ahead'];
  const child = spawn(process.execPath, [join(packDir, 'worker.cjs'), ...args], {
    // Windows cannot delete a folder that a process is in.
    cwd: parse(id.root).root,
    env,
    detached: true,
    stdio: ['ignore', 'ignore', 'ignore', hasJob ? 'pipe' : 'ignore'],
    windowsHide: true,
  });
  child.on('error', () => {}).unref();
  return child;
}
