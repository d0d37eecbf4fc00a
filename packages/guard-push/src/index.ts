import { definePack } from '@hooks/core';
import { commandLine } from '@hooks/shell';
import { readingOf } from '@hooks/shell/node';
import { describe } from './describe.ts';
import { judge, judgeTool } from './judge.ts';

export default definePack({
  name: 'guard-push',
  summary:
    'Works out what a git push would change, and stops it from harming a shared branch or leaking a secret.',
  onError: 'ask',
  options: () => import('./options.ts'),
  hooks: {
    async beforeBash(call, chosen, context) {
      const invocations = await readingOf(call, context);
      for (const invocation of invocations) context.note('runs', commandLine(invocation));
      return judge(call, invocations, chosen, context);
    },
    beforeMcp: judgeTool,
  },
  describe,
});
