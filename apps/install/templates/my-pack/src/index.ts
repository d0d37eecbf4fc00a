import { definePack, deny, option } from '@hooks/core';
import type { Invocation } from '@hooks/shell';
import { readingOf } from '@hooks/shell/node';
import * as z from 'zod/mini';

export default definePack({
  name: 'my-pack',
  summary: 'Stops Claude from publishing a package.',
  onError: 'ask',
  options: z.strictObject({
    programs: option(z.array(z.string()), ['npm', 'pnpm', 'yarn'], 'Programs that publish.'),
  }),
  hooks: {
    async beforeBash(input, { programs }, context) {
      const invocations = await readingOf(input, context);
      if (!invocations.some((invocation) => publishes(invocation, programs))) return undefined;
      return deny('This would publish the package, which is left to the user. --dry-run is fine.');
    },
  },
});

function publishes({ program, args }: Invocation, programs: readonly string[]): boolean {
  const words = args.map(({ value }) => value);
  return programs.includes(program) && words[0] === 'publish' && !words.includes('--dry-run');
}
