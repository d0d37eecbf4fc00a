import { definePack } from '@hooks/core';
import { readingOf } from '@hooks/shell/node';
import { toolOf } from './programs.ts';

export default definePack({
  name: 'guard-infra',
  summary:
    'Works out which cloud, cluster, server or registry a command reaches, and stops it from harming one that matters.',
  onError: 'ask',
  options: () => import('./options.ts'),
  hooks: {
    async beforeBash(call, options, context) {
      const reading = await readingOf(call, context);
      // Most commands reach nothing outside the project, and load nothing more than this.
      if (!reading.some((each) => each.elsewhere || toolOf(each))) return undefined;
      return (await import('./command.ts')).judgeCommand(reading, options, context);
    },
    beforeMcp: async (call, options, context) =>
      (await import('./mcp.ts')).judgeMcpCall(call, options, context),
  },
});
