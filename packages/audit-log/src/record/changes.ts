import type { Context, SessionEndInput, StopInput } from '@hooks/core';
import { agentChanges, realPathOf } from '@hooks/repo';
import { excerptOf } from './excerpt.ts';
import type { Tally } from './tally.ts';

/** What the agent changed in a turn beyond what its calls list, as through a background command. */
export async function unnamedChanges(
  input: StopInput | SessionEndInput,
  context: Context,
  turn: Tally,
): Promise<string[]> {
  if (turn.outcomes.size === 0) return [];
  const since = Date.parse(turn.firstPrompt ?? turn.since ?? '');
  const named = new Set([...turn.files].map(realPathOf));
  // At Stop the timeline has just looked.
  const { files } = await agentChanges(input, {
    ...context,
    dryRun: input.hook_event_name === 'Stop',
  });
  return files
    .filter(
      ({ absolute, changedAt, doubtful }) =>
        changedAt >= since && !doubtful && !named.has(absolute),
    )
    .map(({ absolute }) => excerptOf(absolute));
}
