import { hashOf } from '@hooks/core';
import type { Conversation } from '../changes/workspace.ts';
import { blocksOf, recordsFromEnd } from '../transcript/records.ts';

export interface StopEvent extends Conversation {
  readonly stop_hook_active?: boolean | undefined;
  readonly last_assistant_message?: string | undefined;
  readonly background_tasks?:
    readonly { readonly type: string; readonly status: string }[] | undefined;
}

export function isWaitingForAgents({ background_tasks: tasks = [] }: StopEvent): boolean {
  return tasks.some(
    ({ type, status }) =>
      ['subagent', 'workflow'].includes(type) && ['running', 'pending'].includes(status),
  );
}

/** A Stop has no id. Two with the same words and the same last tool call have nothing between them. */
export function idOf({
  transcript_path,
  prompt_id,
  stop_hook_active,
  last_assistant_message,
}: StopEvent): string {
  const [record] = recordsFromEnd(transcript_path, {
    containing: ['"type":"tool_use"'],
    limitBytes: 2 ** 20,
  });
  const lastCall = record && blocksOf(record).at(-1)?.['id'];
  return hashOf(
    JSON.stringify([prompt_id, stop_hook_active, last_assistant_message?.slice(-200), lastCall]),
  );
}
