import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fieldOf, isRecord } from '@hooks/core';
import { blocksOf, recordsFromEnd, type TranscriptRecord } from './records.ts';

export interface ToolCall {
  readonly id: string;
  readonly name: string;
  readonly input: TranscriptRecord;
  readonly askedAt: number;
  /**
   * When it began, after hooks and any permission prompt. The client notes this only in the main
   * conversation, and not for a call that it refused or knows to be read-only.
   */
  readonly startedAt?: number;
  /** Missing while it runs, and if the client was killed. */
  readonly result?: {
    readonly at: number;
    readonly outcome: 'ran' | 'failed' | 'interrupted' | 'never-ran';
    /** What the model was told of a failure. */
    readonly error: string;
  };
  /** Set for a subagent's call. */
  readonly agentId?: string;
}

interface Bounds {
  /** Only calls that were still running at this time or came later. */
  readonly since?: number;
  /** The most that is read of each transcript, from its end. */
  readonly limitBytes?: number;
}

/** Records are written in batches, so they are only roughly in the order of their times. */
const DISORDER_MS = 2000;
/** How the client words a call that it did not start, where it does not mark one. */
const REFUSAL = /^(?:<tool_use_error>|PreToolUse:|Permission to use |The user doesn't want)/;

/** A conversation's tool calls, latest first, and then each subagent's in the same way. */
export function toolCallsOf(path: string, bounds: Bounds = {}): ToolCall[] {
  if (path === '') return [];
  const dir = join(path.replace(/\.jsonl$/, ''), 'subagents');
  const names = existsSync(dir) ? readdirSync(dir, { recursive: true, encoding: 'utf8' }) : [];
  const others = names.filter((name) => name.endsWith('.jsonl')).map((name) => join(dir, name));
  return [path, ...others].flatMap((file) => callsIn(file, bounds));
}

function callsIn(file: string, { since = 0, limitBytes }: Bounds): ToolCall[] {
  const calls = new Map<unknown, ToolCall>();
  const results = new Map<unknown, ToolCall['result']>();
  const containing = ['"tool_use"', '"tool_result"', '"call-started"'];
  for (const record of recordsFromEnd(file, { containing, limitBytes })) {
    const at = Date.parse(String(record['timestamp']));
    const isOld = at < since - DISORDER_MS;
    // A killed client may have written the start of a call, and not yet the call itself.
    const isStart = record['type'] === 'call-started';
    for (const block of isStart ? [record] : blocksOf(record).toReversed()) {
      const { type, id = record['toolUseId'], name, input } = block;
      if (type === 'tool_result' && !isOld)
        results.set(block['tool_use_id'], resultOf(block, record, at));
      if (typeof id !== 'string' || !(isStart || type === 'tool_use')) continue;
      const agentId = typeof record['agentId'] === 'string' ? record['agentId'] : undefined;
      const call = { id, name: String(name), input: isRecord(input) ? input : {}, askedAt: at };
      const known = calls.get(id);
      calls.set(
        id,
        isStart ? { ...call, ...known, startedAt: at } : { ...known, ...call, agentId },
      );
    }
    if (isOld && [...results.keys()].every((id) => calls.has(id))) break;
  }
  return [...calls.values()]
    .map((call) => ({ ...call, result: results.get(call.id) }))
    .filter(({ askedAt, startedAt = askedAt, result }) => !((result?.at ?? startedAt) < since));
}

function resultOf(
  block: TranscriptRecord,
  record: TranscriptRecord,
  at: number,
): ToolCall['result'] {
  if (block['is_error'] !== true) return { at, outcome: 'ran', error: '' };
  const text = blocksOf({ message: block })[0]?.['text'];
  const error = typeof text === 'string' ? text : '';
  // The model is told that such a call was rejected, although it had begun.
  if (record['toolCallEnded'] === 'stopped_during_run')
    return { at, outcome: 'interrupted', error };
  const decision = fieldOf(record['permissionDecision'], 'decision');
  const wasRefused =
    'toolDenialKind' in record || (decision ? decision !== 'accept' : REFUSAL.test(error));
  return { at, outcome: wasRefused ? 'never-ran' : 'failed', error };
}
