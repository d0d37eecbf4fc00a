import {
  fieldOf,
  knownSecretsOf,
  type Context,
  type KnownSecrets,
  type PostToolUseFailureInput,
  type PostToolUseInput,
  type PreToolUseInput,
} from '@hooks/core';
import { filesChangedBy } from '@hooks/repo';
import { eventTime, type CallEntry } from '../entries.ts';
import { append, logOf } from '../store.ts';
import { excerptOf, inputOf, reasonOf } from './excerpt.ts';
import { verdictsIn } from './verdicts.ts';

type CallEvent = PreToolUseInput | PostToolUseInput | PostToolUseFailureInput;

const WRITING_TOOLS = new Set(['Edit', 'Write', 'NotebookEdit']);

export async function recordCall(
  call: CallEvent,
  _options: unknown,
  context: Context,
): Promise<void> {
  const known = knownSecretsOf(context);
  const verdicts = verdictsIn(context);
  const isDenied = verdicts?.some(({ kind }) => kind === 'deny');
  const entry: CallEntry = {
    type: 'tool',
    time: eventTime(),
    id: call.tool_use_id,
    tool: call.tool_name,
    ...(isDenied ? { outcome: 'never-ran' } : resultOf(call, known)),
    input: inputOf(call.tool_input, known),
    cwd: call.cwd,
    agent: call.agent_id,
  };
  const log = logOf(context.projectDir, call.session_id);
  try {
    append(log, [{ ...entry, verdicts }]);
    if (call.hook_event_name === 'PreToolUse' || entry.files) return;
    const changed = await filesChangedBy(call, context);
    const [files, doubtfulFiles] = [false, true].map((doubt) => {
      const some = changed.filter(({ isDoubtful }) => isDoubtful === doubt);
      return some.length > 0 ? some.map(({ absolute }) => excerptOf(absolute)).sort() : undefined;
    });
    if (changed.length > 0) append(log, [{ ...entry, files, doubtfulFiles }]);
  } catch {
    // The next Stop takes the call from the transcript, or says once why it cannot be stored.
  }
}

function resultOf(
  call: CallEvent,
  known: KnownSecrets,
): Pick<CallEntry, 'outcome' | 'durationMs' | 'reason' | 'files'> {
  if (call.hook_event_name === 'PreToolUse') return { outcome: 'asked' };
  const durationMs = call.duration_ms;
  if (call.hook_event_name === 'PostToolUse') {
    return { outcome: 'ran', durationMs, files: writtenBy(call.tool_name, call.tool_input) };
  }
  const outcome = call.is_interrupt ? 'interrupted' : 'failed';
  return { outcome, durationMs, reason: reasonOf(call.error, known) };
}

/** The file of a file tool that ran. */
export function writtenBy(tool: string, input: unknown): string[] | undefined {
  const file = fieldOf(input, 'file_path') ?? fieldOf(input, 'notebook_path');
  return WRITING_TOOLS.has(tool) && typeof file === 'string' ? [excerptOf(file)] : undefined;
}
