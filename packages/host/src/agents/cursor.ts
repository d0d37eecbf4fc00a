// Cursor runs the handlers in Claude Code's settings, but sends them payloads of its own.
import { resolve } from 'node:path';
import { attempt, fieldOf } from '@hooks/core';
import type { Agent } from './agent.ts';
import { claude } from './claude.ts';
import { deletionOf } from './patch.ts';
import { commonFields, replyWith } from './replies.ts';
import { renamed, SHELL_TOOL, statusOf } from './tools.ts';
import { translate, type Toolset } from './translate.ts';
import { isReadable } from './unknown.ts';

const EVENTS: Readonly<Record<string, string>> = {
  sessionStart: 'SessionStart',
  beforeSubmitPrompt: 'UserPromptSubmit',
  preToolUse: 'PreToolUse',
  beforeShellExecution: 'PreToolUse',
  postToolUse: 'PostToolUse',
  postToolUseFailure: 'PostToolUseFailure',
  stop: 'Stop',
  sessionEnd: 'SessionEnd',
};

const TOOLSET: Toolset = {
  tools: {
    Shell: renamed(SHELL_TOOL, { working_directory: 'cwd' }),
    Read: renamed('Read', { path: 'file_path' }),
    Write: renamed('Write', { path: 'file_path', contents: 'content' }),
    Delete(input, cwd) {
      const path = fieldOf(input, 'file_path') ?? fieldOf(input, 'path');
      return typeof path === 'string' ? [deletionOf(resolve(cwd, path))] : [];
    },
  },
  mcpName: /^(MCP):(.+)$/,
  resultOf({ tool_output: output }) {
    const text = typeof output === 'string' ? output : '';
    const parsed: unknown = attempt(() => JSON.parse(text));
    return { text, status: statusOf(fieldOf(parsed, 'exitCode')) };
  },
};

export const cursor: Agent = {
  name: 'cursor',
  settingsFiles: claude.settingsFiles,
  recognises: (payload) => 'cursor_version' in payload || 'workspace_roots' in payload,
  eventsOf(payload) {
    const { hook_event_name: given, workspace_roots: roots, status = 'completed' } = payload;
    const event = EVENTS[String(given)];
    if (!event || (event === 'Stop' && status !== 'completed')) return [];
    const mended = {
      ...payload,
      hook_event_name: event,
      session_id: payload['conversation_id'],
      cwd: payload['cwd'] || [roots].flat()[0],
      ...(given === 'beforeShellExecution' && {
        tool_name: 'Shell',
        tool_input: { command: payload['command'] },
      }),
      ...(event === 'SessionStart' && { source: 'startup' }),
      ...(event === 'Stop' && { stop_hook_active: Number(payload['loop_count']) > 0 }),
      ...(event === 'PostToolUseFailure' && { error: payload['error_message'] }),
    };
    // The inputs of its file tools are not documented.
    return translate(mended, TOOLSET).filter((each) => isReadable(each.payload));
  },
  // It does not enforce a question before a tool.
  asks: () => 'never',
  // An empty reply is reported to stop a call.
  reply: (verdicts, payload) => replyOf(verdicts, payload) || '{}',
};

const replyOf = replyWith((said) => {
  const { event, refusal, context } = said;
  if (!refusal) return { additional_context: context };
  if (event === 'Stop') return { followup_message: refusal };
  if (event === 'UserPromptSubmit') return { continue: false, user_message: refusal };
  const own = { permission: 'deny', user_message: refusal, agent_message: refusal };
  return { ...commonFields(said), ...own };
}, EVENTS);
