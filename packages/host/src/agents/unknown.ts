// More and more agents run the handlers in Claude Code's settings, each with payloads of its own.
import { fieldOf, firstTime, tellUser } from '@hooks/core';
import type { Payload } from '@hooks/core/runtime';
import type { Agent } from './agent.ts';
import { claude } from './claude.ts';

/** By tool: the field without which no pack can tell what a call is about. */
const SUBJECTS: Readonly<Record<string, string>> = {
  Bash: 'command',
  PowerShell: 'command',
  Read: 'file_path',
  Write: 'file_path',
  Edit: 'file_path',
  NotebookEdit: 'notebook_path',
  Grep: 'pattern',
};

export function isReadable({ hook_event_name, tool_name, tool_input }: Payload): boolean {
  if (typeof hook_event_name !== 'string') return false;
  if (!/^P(?:re|ost)ToolUse/.test(hook_event_name)) return true;
  const subject = SUBJECTS[String(tool_name)];
  return subject ? typeof fieldOf(tool_input, subject) === 'string' : typeof tool_name === 'string';
}

const NOTICE =
  'The hook packs cannot read what this agent sends, so its calls go unchecked. See: npx @hooks/install --help';

/** What it sends in Claude Code's form is judged as Claude Code's. The rest goes ahead, and the user is told. */
export const unknown: Agent = {
  ...claude,
  recognises(payload) {
    const isClaudes = 'transcript_path' in payload && !('timestamp' in payload);
    return !isClaudes && Object.keys(payload).length > 0 && !isReadable(payload);
  },
  eventsOf: () => [],
  reply(_, { session_id, sessionId }) {
    const session = session_id ?? sessionId ?? new Date().toDateString();
    return firstTime(JSON.stringify(session), NOTICE) ? claude.reply([tellUser(NOTICE)], {}) : '';
  },
};
