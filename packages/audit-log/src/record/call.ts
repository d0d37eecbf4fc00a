import {
  fieldOf,
  knownSecretsOf,
  type Context,
  type PostToolUseFailureInput,
  type PostToolUseInput,
  type PreToolUseInput,
} from '@hooks/core';
import { eventTime, type CallEntry } from '../entries.ts';
import { append, logOf } from '../store.ts';
import { excerptOf, inputOf, reasonOf } from './excerpt.ts';

type CallEvent = PreToolUseInput | PostToolUseInput | PostToolUseFailureInput;

const WRITING_TOOLS = new Set(['Edit', 'Write', 'NotebookEdit']);

export function recordCall(event: CallEvent, context: Context): void {
  const call = knownSecretsOf(context).mask(event);
  const entry: CallEntry = {
    type: 'tool',
    time: eventTime(),
    id: call.tool_use_id,
    tool: call.tool_name,
    ...resultOf(call),
    input: inputOf(call.tool_input),
    cwd: call.cwd,
    agent: call.agent_id,
  };
  try {
    append(logOf(context.projectDir, call.session_id), [entry]);
  } catch {
    // The next Stop takes the call from the transcript, or says once why it cannot be stored.
  }
}

function resultOf(call: CallEvent): Pick<CallEntry, 'outcome' | 'durationMs' | 'reason' | 'files'> {
  if (call.hook_event_name === 'PreToolUse') return { outcome: 'asked' };
  const durationMs = call.duration_ms;
  if (call.hook_event_name === 'PostToolUse') {
    const files = filesChangedBy(call.tool_name, call.tool_input, call.tool_response);
    return { outcome: 'ran', durationMs, files };
  }
  const outcome = call.is_interrupt ? 'interrupted' : 'failed';
  return { outcome, durationMs, reason: reasonOf(call.error) };
}

/** For a call that ran. The client reports a shell command's changes in some modes only. */
export function filesChangedBy(
  tool: string,
  input: unknown,
  response: unknown,
): string[] | undefined {
  const changed = WRITING_TOOLS.has(tool)
    ? [fieldOf(input, 'file_path') ?? fieldOf(input, 'notebook_path')]
    : [fieldOf(fieldOf(response, 'bashEditDiff'), 'changedFiles')].flat();
  const files = changed.filter((file) => typeof file === 'string').map((file) => excerptOf(file));
  return files.length > 0 ? files : undefined;
}
