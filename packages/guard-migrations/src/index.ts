import { definePack, gravest } from '@hooks/core';
import { readingOf } from '@hooks/shell/node';
import { judgeDatabases } from './databases.ts';
import { describeProject } from './describe.ts';
import { judgeEdit, judgeShellChanges } from './history/changes.ts';
import { judgeMcpCall } from './mcp.ts';

export default definePack({
  name: 'guard-migrations',
  summary:
    'Works out which database a command will reach, and stops it from harming one that matters.',
  onError: 'ask',
  options: () => import('./options.ts'),
  hooks: {
    async beforeBash(call, options, context) {
      const reading = await readingOf(call, context);
      for (const { program } of reading) if (program) context.note('invocation', program);
      return gravest([
        ...(await judgeDatabases(call, reading, options, context)),
        await judgeShellChanges(reading, context),
      ]);
    },
    beforeWrite: (input, _, context) => judgeEdit(input, context),
    beforeMcp: judgeMcpCall,
  },
  describe: describeProject,
});
