import { isRecord } from '@hooks/core';
import { recordsFromEnd, timeOf } from '../transcript/records.ts';

/** What the client itself observed, and noted in the transcript. */
export interface Notices {
  /** Writes, not by a file tool, to files that the agent had read. */
  readonly noticed: { file: string; at: number }[];
  /** The ends of background commands, by the id of their call. */
  readonly ended: Map<string, { at: number; byItself: boolean }>;
  readonly rewrittenByHooks: Set<string>;
}

const TASK_END = /<tool-use-id>([^<]+)<[^]{0,2000}?<status>(\w+)/g;
const HOOK_REWROTE = 'PostToolUse hook modified ';

export function noticesIn(
  transcript: string,
  {
    since,
    prompt = '',
    limitBytes,
  }: { since: number; prompt?: string | undefined; limitBytes?: number | undefined },
): Notices {
  const notices: Notices = { noticed: [], ended: new Map(), rewrittenByHooks: new Set() };
  const noteEnds = (text: string, at: number): void => {
    for (const [, id = '', status] of text.matchAll(TASK_END)) {
      notices.ended.set(id, { at, byItself: status === 'completed' || status === 'failed' });
    }
  };
  noteEnds(prompt, Date.now());
  // Tool calls are asked for too, so that an old enough record is soon met.
  const containing = ['"edited_text_file"', '"queue-operation"', HOOK_REWROTE, '"tool_use"'];
  for (const record of recordsFromEnd(transcript, { containing, limitBytes })) {
    if (timeOf(record) < since - 2000) break;
    const { content, attachment } = record;
    if (typeof content === 'string') noteEnds(content, timeOf(record));
    if (!isRecord(attachment)) continue;
    const { filename, rereadEntry, toolUseID } = attachment;
    const at = isRecord(rereadEntry) ? Number(rereadEntry['timestamp']) : NaN;
    if (typeof filename === 'string' && at > since) notices.noticed.push({ file: filename, at });
    if (typeof toolUseID === 'string' && String(attachment['content']).includes(HOOK_REWROTE)) {
      notices.rewrittenByHooks.add(toolUseID);
    }
  }
  return notices;
}
