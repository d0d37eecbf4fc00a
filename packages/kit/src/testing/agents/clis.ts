type Call = [tool: string, input: unknown];

/** How to script one agent's CLI, and how to keep it to the mock. */
export interface Cli {
  readonly shell: (command: string) => Call;
  readonly write: (path: string, content: string) => Call;
  /** `from` is one whole line. */
  readonly edit: (path: string, from: string, to: string) => Call;
  readonly read: (path: string) => Call;
  /** For one prompt with no terminal, in which every tool is allowed. */
  readonly args: (prompt: string) => string[];
  /** These stand for a user who has trusted the project and its hooks. */
  readonly trusting: readonly string[];
  readonly env: (url: string) => Record<string, string>;
  /** A file in the home folder, and what to add to it. */
  readonly settings?: (url: string) => [path: string, content: string | object];
}

const patch = (...lines: string[]): Call => [
  'apply_patch',
  ['*** Begin Patch', ...lines, '*** End Patch', ''].join('\n'),
];
const added = (text: string): string => text.replace(/\n$/, '').replace(/^/gm, '+');

const CODEX_SERVICES =
  'apps plugins remote_plugin daemon_auto_start daemon_updates api_key_model_discovery';

const quietSettings = (selectedType: string): object => ({
  general: { enableAutoUpdate: false },
  privacy: { usageStatisticsEnabled: false },
  telemetry: { enabled: false },
  security: { auth: { selectedType } },
});

const gemini: Cli = {
  shell: (command) => ['run_shell_command', { command, is_background: false }],
  write: (file_path, content) => ['write_file', { file_path, content }],
  edit: (file_path, old_string, new_string) => [
    'replace',
    { file_path, old_string, new_string, instruction: 'Edit.' },
  ],
  read: (file_path) => ['read_file', { file_path }],
  args: (prompt) => ['--approval-mode', 'yolo', '-p', prompt],
  trusting: [],
  env: (url) => ({
    GEMINI_API_KEY: 'dummy',
    GEMINI_MODEL: 'gemini-2.5-pro',
    GEMINI_CLI_TRUST_WORKSPACE: 'true',
    GOOGLE_GEMINI_BASE_URL: url,
  }),
  settings: () => ['.gemini/settings.json', quietSettings('gemini-api-key')],
};

export const CLIS = {
  codex: {
    shell: (cmd) => ['exec_command', { cmd }],
    write: (path, content) => patch(`*** Add File: ${path}`, added(content)),
    edit: (path, from, to) => patch(`*** Update File: ${path}`, '@@', `-${from}`, added(to)),
    read: (path) => ['exec_command', { cmd: `cat "${path}"` }],
    args: (prompt) => ['exec', '-s', 'workspace-write', '--trust', prompt],
    trusting: ['--dangerously-bypass-hook-trust'],
    env: () => ({ MOCK_API_KEY: 'dummy' }),
    settings: (url) => [
      '.codex/config.toml',
      [
        'check_for_update_on_startup = false',
        'analytics.enabled = false',
        'feedback.enabled = false',
        ...CODEX_SERVICES.split(' ').map((name) => `features.${name} = false`),
        'model = "gpt-5.5"',
        'model_provider = "mock"',
        `model_providers.mock = { name = "mock", base_url = "${url}/v1", env_key = "MOCK_API_KEY" }`,
      ].join('\n'),
    ],
  },
  copilot: {
    shell: (command) => ['bash', { command, description: 'Run a command' }],
    write: (path, file_text) => ['create', { path, file_text }],
    edit: (path, old_str, new_str) => ['edit', { path, old_str, new_str }],
    read: (path) => ['view', { path }],
    args: (prompt) => ['--allow-all-tools', '-p', prompt],
    trusting: ['--trust-folder'],
    env: (url) => ({
      COPILOT_OFFLINE: 'true',
      COPILOT_AUTO_UPDATE: 'false',
      COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
      COPILOT_PROVIDER_API_KEY: 'dummy',
      COPILOT_MODEL: 'mock',
    }),
  },
  gemini,
  qwen: {
    ...gemini,
    edit: (file_path, old_string, new_string) => ['edit', { file_path, old_string, new_string }],
    env: (url) => ({ OPENAI_API_KEY: 'dummy', OPENAI_BASE_URL: `${url}/v1`, OPENAI_MODEL: 'mock' }),
    settings: () => ['.qwen/settings.json', quietSettings('openai')],
  },
  opencode: {
    shell: (command) => ['bash', { command, description: 'Run a command' }],
    write: (filePath, content) => ['write', { filePath, content }],
    edit: (filePath, oldString, newString) => ['edit', { filePath, oldString, newString }],
    read: (filePath) => ['read', { filePath }],
    args: (prompt) => ['run', prompt],
    trusting: [],
    env: () => ({
      OPENCODE_DISABLE_AUTOUPDATE: '1',
      OPENCODE_DISABLE_MODELS_FETCH: '1',
      OPENCODE_DISABLE_DEFAULT_PLUGINS: '1',
      OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
      // It would install its plugin types at every start.
      npm_config_offline: 'true',
    }),
    settings(url) {
      const models = { mock: { limit: { context: 200_000, output: 8000 } } };
      const options = { baseURL: `${url}/v1`, apiKey: 'dummy' };
      const provider = { mock: { npm: '@ai-sdk/openai-compatible', options, models } };
      const settings = {
        provider,
        model: 'mock/mock',
        enabled_providers: ['mock'],
        share: 'disabled',
      };
      return ['.config/opencode/opencode.json', settings];
    },
  },
} satisfies Record<string, Cli>;
