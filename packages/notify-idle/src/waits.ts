// Which events alert, so that one wait gives one alert.
import type {
  BaseInput,
  Context,
  ElicitationInput,
  NotificationInput,
  PermissionRequestInput,
  StopFailureInput,
  StopInput,
} from '@hooks/core';
import { alertFor, type Wait } from './alert.ts';
import { deliver, type Delivered } from './deliver.ts';
import { forget, isRepeat, recall, remember } from './memory.ts';
import { detailOf } from './one-line.ts';
import type { Options } from './options.ts';
import { lastMessageIn, pendingCallIn, waitForTool } from './wanted.ts';

const QUESTIONS = ['elicitation_dialog', 'elicitation_url_dialog', 'agent_needs_input'];

export function noteRequest(
  input: PermissionRequestInput | ElicitationInput,
  context: Context,
): void {
  const { kind, detail }: Wait =
    input.hook_event_name === 'Elicitation'
      ? { kind: 'question', detail: `${input.mcp_server_name} asks: ${input.message}` }
      : waitForTool(input.tool_name, input.tool_input);
  remember(input.session_id, 'request', { kind, detail: detailOf(detail, context) });
}

export async function prompted(
  input: NotificationInput,
  options: Options,
  context: Context,
): Promise<Delivered> {
  const { session_id: session, notification_type: type, message } = input;
  if (isRepeat(session, input.cwd, input.prompt_id ?? '', type, message)) return [];
  if (type === 'idle_prompt') return options.idle ? idled(input, options, context) : [];

  const request = recall(session, 'request');
  if (type === 'permission_prompt') {
    forget(session, 'request');
    const wait = request ??
      pendingCallIn(input.transcript_path) ?? { kind: 'permission', detail: '' };
    // The client reports a question from the agent as a permission prompt too.
    const isWanted = wait.kind === 'question' ? options.question : options.permission;
    return isWanted ? alert(wait, input, options, context) : [];
  }
  if (!QUESTIONS.includes(type) || !options.question) return [];
  forget(session, 'request');
  const detail = request?.kind === 'question' ? request.detail : message;
  return alert({ kind: 'question', detail }, input, options, context);
}

export async function failed(
  input: StopFailureInput,
  options: Options,
  context: Context,
): Promise<Delivered> {
  // A subagent's error goes to the main agent, which works on.
  if (input.agent_id !== undefined) return [];
  const detail = input.last_assistant_message || input.error_details || input.error;
  return died(detail, input, options, context);
}

export async function exited(
  input: BaseInput,
  options: Options,
  context: Context,
): Promise<Delivered> {
  if (recall(input.session_id, 'ending')?.alerted) return [];
  const last = lastMessageIn(input.transcript_path);
  return last?.isError ? died(last.text, input, options, context) : [];
}

export async function finished(
  input: StopInput,
  options: Options,
  context: Context,
): Promise<Delivered> {
  const { session_id: session, last_assistant_message: detail = '' } = input;
  // An earlier pack is about to send the agent back to work.
  const said = context.earlier.flatMap(({ verdicts }) => verdicts);
  if (said.some(({ kind }) => kind === 'keepWorking')) return [];
  remember(session, 'ending', { message: detailOf(detail, context), alerted: true });
  // Should another hook send the agent back to work, its next ending is left to the idle prompt.
  forget(session, 'start');
  if (isRepeat(session, input.cwd, input.prompt_id ?? '', 'finished', detail)) return [];
  return alert({ kind: 'finished', detail }, input, options, context);
}

async function died(
  detail: string,
  input: BaseInput,
  options: Options,
  context: Context,
): Promise<Delivered> {
  remember(input.session_id, 'ending', {
    message: detailOf(detail, context),
    alerted: options.error,
  });
  if (!options.error || isRepeat(input.session_id, input.cwd, 'error', detail)) return [];
  return alert({ kind: 'error', detail }, input, options, context);
}

async function idled(
  input: NotificationInput,
  options: Options,
  context: Context,
): Promise<Delivered> {
  const ending = recall(input.session_id, 'ending');
  if (ending?.alerted) return [];
  const message =
    ending?.message ?? detailOf(lastMessageIn(input.transcript_path)?.text ?? '', context);
  remember(input.session_id, 'ending', { ...ending, message, alerted: true });
  return alert({ kind: 'idle', detail: message }, input, options, context);
}

function alert(
  wait: Wait,
  { cwd }: BaseInput,
  options: Options,
  context: Context,
): Promise<Delivered> {
  return deliver(
    alertFor({ ...wait, detail: detailOf(wait.detail, context) }, context.projectDir, cwd),
    options,
    context,
  );
}
