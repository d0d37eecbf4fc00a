import { statSync } from 'node:fs';
import { isRecord } from '@hooks/core';
import {
  blocksOf,
  recordsFromEnd,
  subagentTranscripts,
  timeOf,
  type TranscriptRecord,
} from './records.ts';

export interface ToolCall {
  readonly id: string;
  readonly name: string;
  readonly input: TranscriptRecord;
  /** When the model asked for it. */
  readonly askedAt: number;
  /**
   * When it began, after hooks and any permission prompt. The client notes this only in the main
   * conversation, and not for a call that it refused or knows to be read-only.
   */
  readonly startedAt: number | undefined;
  /** Undefined while it runs, and if the client was ended first. */
  readonly result: ToolResult | undefined;
  /** Set for a subagent's call. */
  readonly agentId: string | undefined;
}

export interface ToolResult {
  /** When its PostToolUse hooks had finished. */
  readonly at: number;
  /** It failed or was refused. */
  readonly isError: boolean;
  /** What the model was told. */
  readonly text: string;
  /** What PostToolUse got as `tool_response`. A subagent's transcript lacks it. */
  readonly response: unknown;
  /** The whole record. */
  readonly record: TranscriptRecord;
}

export interface ToolCallOptions {
  /** Only calls that were still running at this time or came later. */
  readonly since?: number;
  /** The most that is read of each transcript, from its end. */
  readonly limitBytes?: number;
}

/** Records are written in batches, so they are only roughly in the order of their times. */
const DISORDER_MS = 2000;

/** A conversation's tool calls, latest first, and then each subagent's in the same way. */
export function* toolCallsOf(path: string, options: ToolCallOptions = {}): Generator<ToolCall> {
  for (const file of [path, ...subagentTranscripts(path)]) {
    const changedAt = statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (changedAt > (options.since ?? 0) - DISORDER_MS) yield* callsIn(file, options);
  }
}

function* callsIn(file: string, { since = 0, limitBytes }: ToolCallOptions): Generator<ToolCall> {
  const results = new Map<unknown, ToolResult>();
  const starts = new Map<unknown, number>();
  // A call's start can be written ahead of the call itself, so calls are held back for a moment.
  const held: Omit<ToolCall, 'startedAt'>[] = [];
  function* release(askedAfter: number): Generator<ToolCall> {
    for (let call = held[0]; call && !(call.askedAt <= askedAfter); call = held[0]) {
      held.shift();
      yield { ...call, startedAt: starts.get(call.id) };
      starts.delete(call.id);
    }
  }

  const containing = ['"tool_use"', '"tool_result"', '"call-started"'];
  for (const record of recordsFromEnd(file, { containing, limitBytes })) {
    const at = timeOf(record);
    const isOld = at < since - DISORDER_MS;
    if (record['type'] === 'call-started') starts.set(record['toolUseId'], at);
    for (const block of blocksOf(record).toReversed()) {
      const { type, id, name, input } = block;
      if (type === 'tool_result' && !isOld)
        results.set(block['tool_use_id'], resultOf(block, record));
      if (type !== 'tool_use' || typeof id !== 'string' || typeof name !== 'string') continue;
      const result = results.get(id);
      results.delete(id);
      if ((result?.at ?? at) < since) continue;
      const agentId = typeof record['agentId'] === 'string' ? record['agentId'] : undefined;
      held.push({ id, name, input: isRecord(input) ? input : {}, askedAt: at, result, agentId });
    }
    yield* release(at + DISORDER_MS);
    if (isOld && results.size === 0 && held.length === 0) return;
  }
  yield* release(-Infinity);
}

function resultOf(block: TranscriptRecord, record: TranscriptRecord): ToolResult {
  const texts = blocksOf({ message: block }).map(({ text }) => text);
  return {
    at: timeOf(record),
    isError: block['is_error'] === true,
    text: texts.filter((text) => typeof text === 'string').join('\n'),
    response: record['toolUseResult'],
    record,
  };
}
