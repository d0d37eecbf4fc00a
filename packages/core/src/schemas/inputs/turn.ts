import * as z from 'zod/mini';
import { flag, maybe, maybeOneOf, maybeText, object, oneOf, text } from '../fields.ts';
import { eventInput } from './event.ts';

const stopping = /* @__PURE__ */ object(() => ({
  stop_hook_active: flag,
  last_assistant_message: maybeText,
  background_tasks: maybe(
    z.array(
      object(() => ({
        id: text,
        type: text,
        status: text,
        description: text,
        command: maybeText,
        agent_type: maybeText,
        server: maybeText,
        tool: maybeText,
        name: maybeText,
      })),
    ),
  ),
  session_crons: maybe(
    z.array(object(() => ({ id: text, schedule: text, recurring: flag, prompt: text }))),
  ),
}));

export const userPromptSubmitInput = /* @__PURE__ */ eventInput('UserPromptSubmit', () => ({
  prompt: text,
  source: maybeOneOf<
    'user' | 'sdk' | 'system' | 'loop_wakeup' | 'schedule_wakeup' | 'poll_event'
  >(),
  session_title: maybeText,
  attachments: maybe(
    z.array(
      object(() => ({
        type: oneOf<'image' | 'document'>(),
        media_type: maybeText,
        file_path: maybeText,
      })),
    ),
  ),
}));
export type UserPromptSubmitInput = z.infer<typeof userPromptSubmitInput>;

export const userPromptExpansionInput = /* @__PURE__ */ eventInput('UserPromptExpansion', () => ({
  expansion_type: oneOf<'slash_command' | 'mcp_prompt'>(),
  command_name: text,
  command_args: text,
  command_source: maybeText,
  prompt: text,
}));
export type UserPromptExpansionInput = z.infer<typeof userPromptExpansionInput>;

export const stopInput = /* @__PURE__ */ eventInput('Stop', () => ({
  ...stopping.shape,
}));
export type StopInput = z.infer<typeof stopInput>;

export const subagentStopInput = /* @__PURE__ */ eventInput('SubagentStop', () => ({
  ...stopping.shape,
  agent_id: text,
  agent_type: text,
  agent_transcript_path: text,
}));
export type SubagentStopInput = z.infer<typeof subagentStopInput>;

export const stopFailureInput = /* @__PURE__ */ eventInput('StopFailure', () => ({
  error: oneOf<
    | 'authentication_failed'
    | 'oauth_org_not_allowed'
    | 'account_on_hold'
    | 'verification_required'
    | 'billing_error'
    | 'rate_limit'
    | 'overloaded'
    | 'invalid_request'
    | 'model_not_found'
    | 'server_error'
    | 'unknown'
    | 'max_output_tokens'
    | 'cloud_credential_error'
  >(),
  error_details: maybeText,
  last_assistant_message: maybeText,
}));
export type StopFailureInput = z.infer<typeof stopFailureInput>;

export const interruptInput = /* @__PURE__ */ eventInput('Interrupt', () => ({
  source: oneOf<'user' | 'session' | 'system'>(),
  reason: oneOf<'stop' | 'permission_denied' | 'rewind' | 'other'>(),
  via: maybeOneOf<'terminal' | 'client'>(),
}));
export type InterruptInput = z.infer<typeof interruptInput>;
