// What an agent's payloads leave out, and an earlier event of the session can tell.
import { join } from 'node:path';
import { attempt, hashOf, overwriteState, readState } from '@hooks/core';
import type { Payload } from '@hooks/core/runtime';
import { hostDir } from '../places.ts';

const FORMAT = 1;
const FEEDBACK_START = 200;

/** An id for a call that has none. It is the same after the call, and for every handler. */
export function callIdOf(payload: Payload): string | undefined {
  const call = digestOf(JSON.stringify([payload['tool_name'], payload['tool_input']]));
  // A few files serve a whole session, as only the calls in hand matter.
  const file = fileOf(payload, `call-${call.slice(0, 2)}`);
  if (payload['hook_event_name'] !== 'PreToolUse') {
    const id = readState<string>(file, FORMAT);
    return id?.startsWith(call) ? id : undefined;
  }
  const id = `${call}-${hashOf(String(payload['timestamp']))}`;
  remember(file, id);
  return id;
}

/** Notes the words that send the agent back to work. */
export function noteFeedback(payload: Payload, text: string): void {
  const start = text.trim().slice(0, FEEDBACK_START);
  remember(fileOf(payload, 'feedback'), start);
}

/** Whether a prompt is only our own feedback, which some agents submit as if the user had. */
export function isFeedback(payload: Payload): boolean {
  const start = readState<string>(fileOf(payload, 'feedback'), FORMAT);
  return Boolean(start && String(payload['prompt']).includes(start));
}

/** Takes a message for the one that ends this Stop's turn, unless it ended an earlier one. */
export function isLastMessage(stop: Payload, id: string): boolean {
  const [file, own] = [fileOf(stop, 'last-message'), `${id} ${String(stop['timestamp'])}`];
  const earlier = readState<string>(file, FORMAT);
  if (earlier !== own && earlier?.startsWith(`${id} `)) return false;
  remember(file, own);
  return true;
}

function remember(file: string, text: string): void {
  if (!process.env['HOOK_PACKS_DRY_RUN']) attempt(() => overwriteState(file, FORMAT, text));
}

function fileOf({ session_id }: Payload, name: string): string {
  return join(hostDir('sessions', hashOf(String(session_id))), name);
}

function digestOf(text: string): string {
  return process.getBuiltinModule('node:crypto').hash('sha1', text).slice(0, 12);
}
