import { join, resolve } from 'node:path';
import { homeDir } from '@hooks/core';
import type { Agent } from './agent.ts';
import { handlerFor, resultIn } from './gemini.ts';
import { commonFields, decisionOf, replyWith } from './replies.ts';
import { renamed, SHELL_TOOL } from './tools.ts';
import { translate, type Toolset } from './translate.ts';

const EVENTS = [
  'SessionStart',
  'UserPromptSubmit',
  'PreToolUse',
  'PermissionRequest',
  'PostToolUse',
  'PostToolUseFailure',
  'Notification',
  'Stop',
  'SessionEnd',
];

const TOOLSET: Toolset = {
  tools: {
    run_shell_command: renamed(SHELL_TOOL, {
      directory: 'cwd',
      is_background: 'run_in_background',
    }),
    monitor: renamed('Monitor', { directory: 'cwd' }),
    read_file: renamed('Read'),
    write_file: renamed('Write'),
    edit: renamed('Edit'),
    notebook_edit: renamed('NotebookEdit'),
    grep_search: renamed('Grep'),
  },
  resultOf(payload) {
    const result = resultIn(payload);
    const isUnsure =
      payload['tool_name'] === 'run_shell_command' &&
      !/^Exit Code: 0$/m.test(result.text.slice(-500));
    return isUnsure ? { ...result, status: undefined } : result;
  },
};

export const qwen: Agent = {
  name: 'qwen',
  settingsFiles: () => [],
  eventsOf(payload) {
    // It also submits an empty prompt after every tool.
    const isEmpty = payload['hook_event_name'] === 'UserPromptSubmit' && !payload['prompt'];
    return isEmpty ? [] : translate(payload, TOOLSET);
  },
  asks: () => 'always',
  reply: replyWith((said) => {
    const { event, refusal, question, context, message, output } = said;
    // The one way to replace a tool's output. The turn goes on.
    if (output)
      return {
        continue: false,
        stopReason: [output, context].join('\n\n'),
        systemMessage: message,
      };
    if (refusal || !question) return commonFields(said);
    const hookSpecificOutput = { hookEventName: event, ...decisionOf('ask', question) };
    return { hookSpecificOutput, systemMessage: message };
  }),
  shell: 'bash',
  config: {
    title: 'Qwen Code',
    projectFile: '.qwen/settings.json',
    userFile: () =>
      resolve(
        process.env['QWEN_HOME']?.replace(/^~/, homeDir) || join(homeDir(), '.qwen'),
        'settings.json',
      ),
    layout: {
      allowsComments: true,
      // Or it adds this as it starts, and the user has a change that they did not make.
      start: { $version: 4 },
      handlers: (commandFor) =>
        Object.fromEntries(EVENTS.map((event) => [event, handlerFor(event, commandFor)])),
    },
    steps: { project: "Start qwen in the project's root. In a subfolder it loads no hooks." },
    needsRoot: true,
    lacks: {},
    limits: {},
    obstacleIn: (_, { disableAllHooks }) =>
      disableAllHooks === true
        ? { problem: '"disableAllHooks" is true, so no hook runs.', fix: 'Remove that setting.' }
        : undefined,
  },
};
