import { definePack } from '@hooks/core';
import { readingOf } from '@hooks/shell/node';
import { findingsIn } from './command.ts';
import { findingsForMcp } from './mcp.ts';
import { verdictFor } from './policy.ts';

export default definePack({
  name: 'guard-infra',
  summary:
    'Works out which cloud, cluster, server or registry a command reaches, and stops it from harming one that matters.',
  onError: 'ask',
  options: () => import('./options.ts'),
  hooks: {
    beforeBash: async (call, options, context) =>
      verdictFor(await findingsIn(await readingOf(call, context), context), options, context),
    beforeMcp: async (call, options, context) =>
      verdictFor(await findingsForMcp(call, context), options, context),
  },
});
