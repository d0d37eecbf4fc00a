import type { Context } from '../pack.ts';
import { stopInput } from '../schemas/inputs/turn.ts';
import type { Payload } from '../trigger.ts';
import { contextFor } from './context.ts';
import { isBackground, phasesOf, type Member } from './steps.ts';

/** Whether every handler that this Stop waits for lets the resident worker run it. */
export async function isWarmStop(
  members: readonly Member[],
  payload: Payload,
  { projectDir, ...given }: Pick<Context, 'projectDir' | 'running' | 'signal'>,
): Promise<boolean> {
  const input = stopInput.parse(payload);
  for (const step of phasesOf(members, payload).flat()) {
    const { warm, pack, packDir } = step;
    if (warm === true || isBackground('Stop', step)) continue;
    if (!warm || !(await warm(input, contextFor(pack.name, projectDir, { ...given, packDir }))))
      return false;
  }
  return true;
}
