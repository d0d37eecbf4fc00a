import { recordsFromEnd, timeOf } from '../transcript/records.ts';
import { noActivity, type Activity } from './activity.ts';
import type { Ledger } from './ledger.ts';

/** A prompt is recorded before its hooks have run. */
const PROMPT_LEAD_MS = 60_000;

/**
 * What stands in for the calls of a turn that the transcript does not tell, or undefined if it does.
 * All that changed is the agent's only where a baseline was taken and nobody else can be at work.
 */
export function unwitnessedTurn(
  transcript: string,
  { lookedAt, promptAt = 0 }: Ledger,
): Activity | undefined {
  let isKept = false;
  for (const record of recordsFromEnd(transcript, { containing: ['"assistant"', '"user"'] })) {
    const at = timeOf(record);
    if (record['type'] === 'assistant' && at >= promptAt) return undefined;
    if (at < promptAt - PROMPT_LEAD_MS) break;
    isKept ||= !Number.isNaN(at);
  }
  const isAttended = process.env['CLAUDE_CODE_SESSION_ATTENDED'] === '1';
  return {
    ...noActivity(),
    commands: [{ from: lookedAt, to: Infinity, command: '' }],
    standsIn: isKept || isAttended || promptAt === 0 ? 'forAnyone' : 'forTheAgent',
  };
}
