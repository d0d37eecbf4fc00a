// Which events begin a wait, so that one wait gives one alert.
import type { BaseInput, Context, InputOf } from '@hooks/core';
import type { Wait } from './alert.ts';
import { isUnattended, type WaitOf } from './deliver.ts';
import { forget, isRepeat, prune, recall, remember } from './memory.ts';
import type { Options } from './options.ts';
import { detailOf } from './text.ts';
import { lastMessageIn, pendingCallIn, waitForTool } from './wanted.ts';

const QUESTIONS = ['elicitation_dialog', 'elicitation_url_dialog', 'agent_needs_input'];

export function noteRequest(
  input: InputOf<'permissionRequest' | 'elicitation'>,
  _: Options,
  context: Context,
): void {
  const { kind, detail }: Wait =
    input.hook_event_name === 'Elicitation'
      ? { kind: 'question', detail: `${input.mcp_server_name} asks: ${input.message}` }
      : waitForTool(input.tool_name, input.tool_input);
  remember(input.session_id, 'request', { kind, detail: detailOf(detail, context) });
}

export const prompted: WaitOf<InputOf<'notification'>> = (input, options, context) => {
  const { session_id: session, notification_type: type, message, transcript_path: log } = input;
  if (isRepeat(session, input.cwd, input.prompt_id ?? '', type, message)) return undefined;
  if (type === 'idle_prompt') {
    const ending = recall(session, 'ending');
    if (ending?.alerted || !options.idle) return undefined;
    const detail = ending?.message ?? detailOf(lastMessageIn(log)?.text ?? '', context);
    remember(session, 'ending', { ...ending, message: detail, alerted: true });
    return { kind: 'idle', detail };
  }
  const isQuestion = QUESTIONS.includes(type);
  if (!isQuestion && type !== 'permission_prompt') return undefined;
  const request = recall(session, 'request');
  forget(session, 'request');
  if (isQuestion)
    return request?.kind === 'question' ? request : { kind: 'question', detail: message };
  // The client reports a question from the agent as a permission prompt too.
  return request ?? pendingCallIn(log) ?? { kind: 'permission', detail: '' };
};

export function turnStarted(input: InputOf<'userPromptSubmit'>, options: Options): void {
  const { session_id: session, source } = input;
  // The client wakes the agent when its background work is done; that goes on with the same job.
  const resumes = source === 'system' && recall(session, 'ending')?.paused === true;
  forget(session, 'request', 'ending');
  if (options.longTurnSeconds !== undefined && !resumes) remember(session, 'start', Date.now());
}

export const turnEnded: WaitOf<InputOf<'stop'>> = (input, { longTurnSeconds }, context) => {
  const { session_id: session, last_assistant_message: detail = '' } = input;
  const start = recall(session, 'start') ?? Infinity;
  // A shell may be a server that never ends, but a subagent will wake the agent again.
  const paused = input.background_tasks?.some(({ type }) => type !== 'shell') ?? false;
  const said = context.earlier.flatMap(({ verdicts }) => verdicts);
  const isSentBack = said.some(({ kind }) => kind === 'keepWorking');
  const alerted =
    !paused && !isSentBack && Date.now() - start >= (longTurnSeconds ?? Infinity) * 1000;
  forget(session, 'request');
  remember(session, 'ending', { message: detailOf(detail, context), alerted, paused });
  if (!alerted) return undefined;
  // Should another hook send the agent back to work, its next ending is left to the idle prompt.
  forget(session, 'start');
  const isNew = !isRepeat(session, input.cwd, input.prompt_id ?? '', 'finished', detail);
  return isNew ? { kind: 'finished', detail } : undefined;
};

export const failed: WaitOf<InputOf<'stopFailure'>> = (input, options, context) => {
  const detail = input.last_assistant_message || input.error_details || input.error;
  // A subagent's error goes to the main agent, which works on.
  return input.agent_id === undefined ? died(detail, input, options, context) : undefined;
};

/** `claude -p` exits before a StopFailure hook can run. */
export const exited: WaitOf<BaseInput> = (input, options, context) => {
  prune();
  if (!isUnattended(context) || recall(input.session_id, 'ending')?.alerted) return undefined;
  const last = lastMessageIn(input.transcript_path);
  return last?.isError ? died(last.text, input, options, context) : undefined;
};

function died(
  detail: string,
  input: BaseInput,
  options: Options,
  context: Context,
): Wait | undefined {
  const { session_id: session, cwd } = input;
  remember(session, 'ending', { message: detailOf(detail, context), alerted: options.error });
  return isRepeat(session, cwd, 'error', detail) ? undefined : { kind: 'error', detail };
}
