import { attempt } from '@hooks/core';
import {
  answerOnce,
  divertStdout,
  parsePayload,
  runAlone,
  WARM_EVENTS,
  type Payload,
} from '@hooks/core/runtime';
import { keepSpareLauncher, prune } from './housekeeping.ts';
import { installedIn } from './packs/installed.ts';
import { packIn } from './packs/load.ts';
import { hostDir, type Launch } from './places.ts';
import { respond, respondAlone, type Call } from './respond.ts';
import { retireWorker, startWorker } from './worker/start.ts';

/** Answers a handler in this process, and leaves a worker for the calls that follow. */
export function runHook(call: Call, launch: Launch, bytes: Buffer | undefined): Promise<never> {
  return answerOnce(async (readStdin, signal) => {
    const { event = '', client } = call;
    const isLasting = launch.codeDir === hostDir('code');
    if (isLasting && client) {
      attempt(() => keepSpareLauncher(launch));
      // The settings may have changed the client's variables, which a worker has from its start.
      if (event === 'ConfigChange') retireWorker(client);
    }
    const read = bytes ? (): Payload => parsePayload(bytes) : readStdin;
    const reply = await respond(call, read, launch, signal);
    if (isLasting && event === 'SessionStart')
      attempt(() => prune(launch, reply.conversation.packs));
    if (isLasting && client && (event === 'SessionStart' || WARM_EVENTS.test(event)))
      startWorker(call, launch);
    return reply;
  });
}

/** A pack's hook.cjs: its commands or, given a payload, that one pack as a hook. Unpacked, it has no `launch`. */
export async function runPack(installDir: string, launch?: Launch): Promise<void> {
  const isHook = process.argv.length === 2;
  // A library may print as it loads.
  if (isHook) divertStdout();
  if (!launch) return runAlone({ pack: packIn(installDir), packDir: installDir });
  const installed = installedIn(installDir, launch.codeDir);
  const { packDir, fault } = installed;
  if (packDir === undefined) throw new Error(fault);
  if (!isHook) return runAlone({ pack: packIn(packDir), packDir, installDir });
  return answerOnce((read, signal) => respondAlone(installed, read, launch, signal));
}
