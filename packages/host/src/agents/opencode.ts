import { join } from 'node:path';
import { fieldOf, homeDir } from '@hooks/core';
import type { Agent } from './agent.ts';
import { pluginWith } from './opencode-plugin.ts';
import { callsOfPatch } from './patch.ts';
import { replyWith } from './replies.ts';
import { renamed, statusOf, textIn } from './tools.ts';
import { translate, type Toolset } from './translate.ts';

const TOOLSET: Toolset = {
  tools: {
    bash: renamed('Bash', { workdir: 'cwd' }),
    read: renamed('Read', { filePath: 'file_path' }),
    write: renamed('Write', { filePath: 'file_path' }),
    edit: renamed('Edit', {
      filePath: 'file_path',
      oldString: 'old_string',
      newString: 'new_string',
      replaceAll: 'replace_all',
    }),
    grep: renamed('Grep', { include: 'glob' }),
    apply_patch: (input, cwd) => callsOfPatch(fieldOf(input, 'patchText'), cwd),
  },
  mcpName: /^(?!plan_)([^_]+)_(.+)$/,
  resultOf: ({ tool_name, tool_response: response }) => ({
    text: textIn(response, 'output'),
    status: tool_name === 'bash' ? statusOf(fieldOf(response, 'exit')) : 'passed',
    original: fieldOf(response, 'exists') === false && '',
  }),
};

/** It has no command hooks, so a plugin of ours writes the payloads and acts on the replies. */
export const opencode: Agent = {
  name: 'opencode',
  settingsFiles: () => [],
  eventsOf: (payload) => translate(payload, TOOLSET),
  asks: () => 'never',
  reply: replyWith(({ refusal, context, message, output }) => ({
    reason: refusal,
    context,
    systemMessage: message,
    output,
  })),
  config: {
    title: 'OpenCode',
    projectFile: '.opencode/plugins/hook-packs.js',
    userFile: () =>
      join(
        process.env['XDG_CONFIG_HOME'] || join(homeDir(), '.config'),
        'opencode/plugins/hook-packs.js',
      ),
    layout: { content: pluginWith },
    steps: {},
    lacks: {},
    limits: { notification: 'no idle alert' },
    neverSentBack: 'no retry in `run`',
  },
};
