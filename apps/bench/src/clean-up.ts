import { tmpdir } from 'node:os';
import { endProcessesIn } from './processes.ts';

const pending: (() => unknown)[] = [];

/** For when the scenario is over, and every process of its sandboxes has been ended. */
export function onDone(work: () => unknown): void {
  pending.push(work);
}

/** The temp folder is the benchmark's own. */
export async function cleanUp(): Promise<void> {
  await endProcessesIn(tmpdir());
  for (const work of pending.splice(0)) await work();
}
