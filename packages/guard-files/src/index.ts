import { definePack, fileOf } from '@hooks/core';
import { judgeCommand } from './commands.ts';
import { judgeFileTool } from './file-tools.ts';
import { noteGenerated } from './generated.ts';

export default definePack({
  name: 'guard-files',
  summary: 'Keeps Claude out of secrets, .git and its own guards, and points out generated files.',
  onError: 'ask',
  options: () => import('./options.ts'),
  hooks: {
    beforeFileTool: judgeFileTool,
    beforeBash: judgeCommand,
    afterWrite: (call, chosen, context) => noteGenerated(fileOf(call), call, chosen, context),
  },
  describe: ({ secret, readOnly, exempt, generated }) => [
    'Asks before Claude reads or changes a secret file, such as .env or a private key.',
    "Asks before a write inside .git, or to Claude Code's settings or an installed pack.",
    'Tells Claude, once, when it has edited a generated file.',
    ...Object.entries({
      Secret: secret,
      'Read-only': readOnly,
      Exempt: exempt,
      Generated: generated.map(({ path }) => path),
    })
      .filter(([, patterns]) => patterns.length > 0)
      .map(([label, patterns]) => `${label} by your options: ${patterns.join(', ')}.`),
  ],
});
