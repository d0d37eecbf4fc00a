import { definePack, fileOf } from '@hooks/core';
import { invocationsOf } from '@hooks/shell/node';
import { mayMatter } from './access.ts';
import { options } from './options.ts';

export default definePack({
  name: 'guard-files',
  summary: 'Keeps Claude out of secrets, .git and its own guards, and points out generated files.',
  onError: 'ask',
  options,
  hooks: {
    async beforeFileTool(call, chosen, context) {
      return (await import('./file-tools.ts')).judgeFileTool(call, chosen, context);
    },
    async beforeBash(call, chosen, context) {
      const invocations = await invocationsOf(call, { reads: true });
      if (!invocations.some(mayMatter)) return undefined;
      return (await import('./commands.ts')).judgeCommand(call, invocations, chosen, context);
    },
    async afterWrite(call, chosen, context) {
      return (await import('./generated.ts')).noteGenerated(fileOf(call), call, chosen, context);
    },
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
