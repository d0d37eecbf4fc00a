/** An agent's headless mode. It gets the prompt on stdin and prints the reply. */
interface Client {
  readonly program: string;
  /** They must turn off tools, hooks, the project's instructions and the saved transcript. */
  readonly args: (system: string, model: string | undefined) => string[];
}

/** By `context.agent`. */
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
};
