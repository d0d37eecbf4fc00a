import { isRecord, type KnownSecrets } from '@hooks/core';
import { toolCallsOf, type ToolResult } from '@hooks/repo';
import { timeAt, type CallEntry, type Outcome } from '../entries.ts';
import { writtenBy } from './call.ts';
import { inputOf, reasonOf } from './excerpt.ts';

/** How the client words a call that it did not start, where it does not mark one. */
const REFUSAL = /^(?:<tool_use_error>|PreToolUse:|Permission to use |The user doesn't want)/;

/**
 * The finished calls that the log has no outcome for. No hook hears the outcome of a call that is
 * refused, invalid or interrupted, and the hooks of the last call may be killed at exit.
 */
export function* callsInTranscript(
  transcript: string,
  since: string,
  isMissing: (id: string) => boolean,
  known: KnownSecrets,
): Generator<CallEntry> {
  if (transcript === '') return;
  for (const call of toolCallsOf(transcript, { since: Date.parse(since) })) {
    const { id, name, input, result } = call;
    if (!result || !isMissing(id)) continue;
    const outcome = outcomeOf(result);
    yield {
      type: 'tool',
      time: Number.isNaN(call.askedAt) ? since : timeAt(call.askedAt),
      id,
      tool: name,
      outcome,
      ...(outcome === 'ran' && { files: writtenBy(name, input) }),
      ...((outcome === 'failed' || outcome === 'never-ran') && {
        reason: reasonOf(result.text, known),
      }),
      input: inputOf(input, known),
      ...(call.agentId !== undefined && { agent: call.agentId }),
    };
  }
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
