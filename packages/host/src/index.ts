// What the launcher calls.
import type { Launch } from './places.ts';
import { WORKER_FLAG } from './worker/start.ts';

export { runHook, runPack } from './cold.ts';

export async function runHostCommand(args: string[], launch: Launch): Promise<void> {
  const [flag, client = '', source = '', agent = ''] = args;
  if (flag === WORKER_FLAG)
    await (await import('./worker/worker.ts')).runWorker({ client, source, agent }, launch);
  else process.exitCode = await (await import('./commands/main.ts')).runCommand(args, launch);
}
