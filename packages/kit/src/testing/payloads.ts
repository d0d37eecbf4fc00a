import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { hashOf, type HookEvent } from '@hooks/core';
import type { Sandbox } from './sandbox.ts';

export type Place = Pick<Sandbox, 'home' | 'project' | 'env'>;
export type Fields = Readonly<Record<string, unknown>>;

/** A payload with the fields that every event has. One sandbox is one session, unless told. */
export function payloadFor(box: Place, event: HookEvent, fields: Fields = {}): Fields {
  const session =
    typeof fields['session_id'] === 'string' ? fields['session_id'] : hashOf(box.project);
  return {
    session_id: session,
    transcript_path: join(box.home, '.claude', 'projects', 'sandbox', `${session}.jsonl`),
    cwd: box.project,
    permission_mode: 'default',
    hook_event_name: event,
    ...('tool_name' in fields && { tool_use_id: `toolu_${randomUUID()}` }),
    ...fields,
  };
}

export function bashPayload(box: Place, command: string, fields: Fields = {}): Fields {
  return payloadFor(box, 'PreToolUse', { tool_name: 'Bash', tool_input: { command }, ...fields });
}
