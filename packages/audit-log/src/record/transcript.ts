import { isRecord } from '@hooks/core';
import { toolCallsOf, type ToolCall, type ToolResult } from '@hooks/repo';
import { timeAt, type CallEntry, type Outcome } from '../entries.ts';
import { filesChangedBy } from './call.ts';
import { inputOf, reasonOf } from './excerpt.ts';
import { isOpen, type Tally } from './tally.ts';

/** How the client words a call that it did not start, where it does not mark one. */
const REFUSAL = /^(?:<tool_use_error>|PreToolUse:|Permission to use |The user doesn't want)/;

/**
 * The calls that a stretch of the log has no outcome for. No hook hears of a call that is refused,
 * invalid or interrupted, and the hook of the last call may be killed at exit.
 */
export function missingCalls(tally: Tally, transcript: string): CallEntry[] {
  const { since } = tally;
  if (since === undefined || transcript === '') return [];
  const missing: CallEntry[] = [];
  for (const call of toolCallsOf(transcript, { since: Date.parse(since) })) {
    if (isOpen(tally, call.id)) missing.push(entryFor(call, since));
  }
  return missing.reverse();
}

function entryFor(
  { id, name, input, result, askedAt, agentId }: ToolCall,
  since: string,
): CallEntry {
  const outcome = result ? outcomeOf(result) : 'unfinished';
  const cwd = result?.record['cwd'];
  return {
    type: 'tool',
    time: Number.isNaN(askedAt) ? since : timeAt(askedAt),
    id,
    tool: name,
    outcome,
    ...(outcome === 'ran' && { files: filesChangedBy(name, input, result?.response) }),
    ...((outcome === 'failed' || outcome === 'never-ran') && {
      reason: reasonOf(result?.text ?? ''),
    }),
    input: inputOf(input),
    ...(typeof cwd === 'string' && { cwd }),
    ...(agentId !== undefined && { agent: agentId }),
  };
}

function outcomeOf({ isError, text, record }: ToolResult): Outcome {
  if (!isError) return 'ran';
  // The model is told that such a call was rejected, although it had begun.
  if (record['toolCallEnded'] === 'stopped_during_run') return 'interrupted';
  if (record['toolDenialKind'] !== undefined) return 'never-ran';
  const permission = record['permissionDecision'];
  if (isRecord(permission)) return permission['decision'] === 'accept' ? 'failed' : 'never-ran';
  return REFUSAL.test(text) ? 'never-ran' : 'failed';
}
