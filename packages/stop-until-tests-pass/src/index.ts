import { definePack } from '@hooks/core';
import { atStop, beginTurn, STAGE_LIMIT_SECONDS } from '@hooks/repo';
import { isUnfinished, readMemory, rememberStart } from './memory.ts';

export default definePack({
  name: 'stop-until-tests-pass',
  summary: 'Sends Claude back to work until the tests pass.',
  options: () => import('./options.ts'),
  hooks: {
    async userPromptSubmit(input, _, context) {
      if (!context.dryRun) rememberStart(input);
      await beginTurn('test', input, context);
    },
    stop: {
      timeout: STAGE_LIMIT_SECONDS.format + STAGE_LIMIT_SECONDS.test,
      run: (input, options, { projectDir, dryRun }) =>
        atStop('test', input, { projectDir, dryRun }, async (stop) => {
          const memory = readMemory(stop, input.stop_hook_active);
          if (!stop.hasNewWork && !isUnfinished(memory)) return undefined;
          const { gate } = await import('./gate.ts');
          return gate({ stop, memory, options, projectDir, transcript: input.transcript_path });
        }),
    },
  },
  describe: async (options, { projectDir }) =>
    (await import('./describe.ts')).describe(options, projectDir),
});
