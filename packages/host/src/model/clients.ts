import { attempt, fieldOf, type Context } from '@hooks/core';

/** An agent's headless mode. It gets the prompt on stdin and prints the reply. */
interface Client {
  readonly program: string;
  /** They must turn off tools and hooks. `model` is one of Claude Code's. */
  readonly args: (system: string, model: string | undefined) => string[];
  readonly env?: (system: string, env: Context['env']) => Record<string, string>;
  /** It takes no system prompt, and some switches only from a project's settings: these, by path. */
  readonly settings?: readonly [path: string, content: object];
}

/** It has no switch for all of them. One that is not named here is offered, but cannot run. */
const QWEN_TOOLS =
  `agent cron_create cron_delete cron_list enter_worktree exit_worktree get_goal glob
  grep_search list_agents loop_wakeup read_file read_mcp_resource record_artifact report_findings
  send_message skill task_stop tool_call tool_search update_goal web_fetch`.split(/\s+/);

/** By `context.agent`. Codex is missing since it always offers its patch tool and the user's MCP servers. */
export const CLIENTS: Readonly<Record<string, Client>> = {
  claude: {
    program: 'claude',
    args: (system, model) => [
      '-p',
      '--safe-mode',
      '--tools',
      '',
      '--no-session-persistence',
      ...(model === undefined ? [] : ['--model', model]),
      '--system-prompt',
      system,
    ],
  },
  copilot: {
    program: 'copilot',
    args: () => [
      '--silent',
      '--trust-folder',
      '--no-custom-instructions',
      '--disable-builtin-mcps',
      '--available-tools=none',
    ],
    settings: ['.github/copilot/settings.json', { disableAllHooks: true }],
  },
  gemini: {
    program: 'gemini',
    args: () => ['--extensions=none', '--allowed-mcp-server-names=none', '--prompt', 'Reply now.'],
    env: () => ({ GEMINI_CLI_TRUST_WORKSPACE: 'true' }),
    settings: ['.gemini/settings.json', { hooksConfig: { enabled: false }, tools: { core: [] } }],
  },
  qwen: {
    program: 'qwen',
    args: (system) => [
      '--safe-mode',
      '--max-tool-calls=0',
      '--chat-recording=false',
      `--exclude-tools=${QWEN_TOOLS.join()}`,
      '--system-prompt',
      system,
    ],
  },
  opencode: {
    program: 'opencode',
    args: () => ['run', '--pure', '--agent=hook-packs', '--title=A question from the hook packs'],
    env(prompt, { OPENCODE_CONFIG_CONTENT: given = '{}' }) {
      const config = attempt(() => JSON.parse(given) as object);
      const own = { 'hook-packs': { prompt, permission: { '*': 'deny' } } };
      const agent = Object.assign({}, fieldOf(config, 'agent'), own);
      return { OPENCODE_CONFIG_CONTENT: JSON.stringify({ ...config, agent }) };
    },
  },
};
