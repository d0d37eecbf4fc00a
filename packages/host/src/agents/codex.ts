import { join } from 'node:path';
import { attempt, fieldOf, homeDir, readText } from '@hooks/core';
import { handlersIn, isHostCommand } from '@hooks/core/runtime';
import type { Agent } from './agent.ts';
import { secondsFor } from './command.ts';
import { callsOfPatch } from './patch.ts';
import { commonFields, replyWith } from './replies.ts';
import { renamed, SHELL_TOOL } from './tools.ts';
import { translate, type Toolset } from './translate.ts';

const EVENTS = [
  'SessionStart',
  'UserPromptSubmit',
  'PreToolUse',
  'PermissionRequest',
  'PostToolUse',
  'Stop',
  'SessionEnd',
];
const TRUST = 'Start codex, trust the folder, and trust the hooks under /hooks.';

const TOOLSET: Toolset = {
  tools: {
    Bash: renamed(SHELL_TOOL),
    apply_patch: (input, cwd) => callsOfPatch(fieldOf(input, 'command'), cwd),
  },
  resultOf: ({ tool_response: response = '' }) => ({
    text: typeof response === 'string' ? response : JSON.stringify(response),
    status: undefined,
  }),
};

/** Codex applies such a command itself, with events of its own, and never says that it has ended. */
const PATCH_COMMAND = /^(?:cd [^\n]*&& *)?apply_?patch *<<.*\*\*\* End Patch\s+\w+\s*$/s;

const codexHome = (): string => process.env['CODEX_HOME'] || join(homeDir(), '.codex');

export const codex: Agent = {
  name: 'codex',
  settingsFiles: () => [],
  eventsOf(payload) {
    const events = translate({ ...payload, prompt_id: payload['turn_id'] }, TOOLSET);
    const command = fieldOf(payload['tool_input'], 'command');
    if (payload['hook_event_name'] === 'PreToolUse' && PATCH_COMMAND.test(String(command)))
      return events.map((event) => ({ ...event, forGuards: true }));
    if (payload['hook_event_name'] !== 'PermissionRequest') return events;
    // It has no notifications, but only fires this when it is about to ask.
    const notification = {
      ...events[0]?.payload,
      hook_event_name: 'Notification',
      notification_type: 'permission_prompt',
      message: `Codex needs your permission: ${JSON.stringify(payload['tool_input'])}`,
      tool_name: undefined,
    };
    return [...events, { payload: notification }];
  },
  asks: () => 'never',
  reply: replyWith((said) => {
    const { event, refusal, output, message } = said;
    if (event !== 'PermissionRequest' || !refusal)
      return commonFields({ ...said, refusal: output ?? refusal });
    const decision = { behavior: 'deny', message: refusal };
    return { hookSpecificOutput: { hookEventName: event, decision }, systemMessage: message };
  }),
  config: {
    title: 'Codex',
    projectFile: '.codex/hooks.json',
    userFile: () => join(codexHome(), 'hooks.json'),
    layout: {
      allowsComments: false,
      handlers: (commandFor) =>
        Object.fromEntries(
          EVENTS.map((event) => [
            event,
            {
              type: 'command',
              command: commandFor(event),
              timeout: event === 'SessionEnd' ? 3 : secondsFor(event),
              ...(event === 'PreToolUse' && { onFailure: 'block' }),
            },
          ]),
        ),
      afterMove: 'Codex trusts a hook by its place in the file. Trust yours again under /hooks.',
    },
    steps: {
      project: `${TRUST} Until then it skips them without a word.`,
      user: 'Start codex and trust the hooks under /hooks. Until then it skips them without a word.',
    },
    lacks: {},
    limits: { notification: 'no idle alert' },
    obstacleIn(file, { hooks }) {
      const trusted = attempt(() => readText(join(codexHome(), 'config.toml'))) ?? '';
      const isSkipped = handlersIn(hooks).some(({ event, handler, path: [, group, , index] }) => {
        const name = event.replace(/\B[A-Z]/g, '_$&').toLowerCase();
        const key = `${file}:${name}:${group}:${index}`;
        const isTrusted = trusted.includes(key) || trusted.includes(JSON.stringify(key));
        return isHostCommand(handler['command']) && !isTrusted;
      });
      return isSkipped
        ? { problem: 'Codex skips the hooks, as you have not trusted them.', fix: TRUST }
        : undefined;
    },
  },
};
