import { lstatSync } from 'node:fs';
import type { Context, SessionEndInput, StopInput } from '@hooks/core';
import { agentChanges, linesFromEnd, realPathOf } from '@hooks/repo';
import { entryOf } from '../read-entry.ts';
import { excerptOf } from './excerpt.ts';
import type { Tally } from './tally.ts';

/** What the agent changed in a turn beyond the files that its calls name: its commands' work. */
export async function unnamedChanges(
  input: StopInput | SessionEndInput,
  context: Context,
  log: string,
  turn: Tally,
): Promise<string[]> {
  if (turn.outcomes.size === 0) return [];
  const since = Date.parse(turn.firstPrompt ?? turn.since ?? '');
  const named = new Set([...turn.files].map(realPathOf));
  const { files } = await agentChanges(input, context);
  const unnamed = files.filter(
    ({ absolute, changedAt }) => changedAt >= since && !named.has(absolute),
  );
  // An earlier turn's change can be found anew, so ask the file itself, or the log if it is gone.
  const listed = unnamed.some(({ kind }) => kind === 'deleted') ? listedIn(log) : new Set();
  return unnamed
    .filter(({ absolute, kind }) =>
      kind === 'deleted' ? !listed.has(absolute) : writtenAt(absolute) >= since,
    )
    .map(({ absolute }) => excerptOf(absolute));
}

function listedIn(log: string): Set<string> {
  const entries = [...linesFromEnd(log, { containing: ['"type":"changes"'] })].map(entryOf);
  return new Set(entries.flatMap((entry) => (entry?.type === 'changes' ? entry.files : [])));
}

function writtenAt(file: string): number {
  return lstatSync(file, { throwIfNoEntry: false })?.ctimeMs ?? Infinity;
}
