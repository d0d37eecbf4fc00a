import { definePack } from '@hooks/core';
import { atStop, timeline } from '@hooks/repo';
import { isUnfinished, readMemory, rememberStart } from './memory.ts';

export default definePack({
  name: 'stop-until-tests-pass',
  summary: 'Sends Claude back to work until the tests pass.',
  options: () => import('./options.ts'),
  needs: [timeline],
  hooks: {
    userPromptSubmit(input, _, context) {
      if (!context.dryRun) rememberStart(input);
    },
    stop: {
      stage: 'test',
      timeout: 3660,
      run: (input, options, context) =>
        atStop('test', input, context, async (stop) => {
          const memory = readMemory(stop, input.stop_hook_active);
          if (!stop.hasNewWork && !isUnfinished(memory)) return undefined;
          const { gate } = await import('./gate.ts');
          return gate({
            stop,
            memory,
            options,
            projectDir: context.projectDir,
            transcript: input.transcript_path,
          });
        }),
    },
  },
  describe: async (options, { projectDir }) =>
    (await import('./describe.ts')).describe(options, projectDir),
});
