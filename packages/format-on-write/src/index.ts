import { definePack } from '@hooks/core';
import { atStop, beginTurn, STAGE_LIMIT_SECONDS } from '@hooks/repo';
import { reviveWorkers } from './prettier/registry.ts';

export default definePack({
  name: 'format-on-write',
  summary: "Formats what Claude writes with the project's own formatter.",
  options: () => import('./options.ts'),
  scripts: { worker: 'src/prettier/worker.ts' },
  extras: ['prettier'],
  hooks: {
    afterWrite: {
      timeout: 60,
      async run(input, settings, context) {
        if (settings.when === 'stop') return undefined;
        return (await import('./after-edit.ts')).afterEdit(input, settings, context);
      },
    },
    sessionStart: {
      matcher: 'startup|resume',
      run: async (_, settings, context) => (await import('./survey.ts')).warmUp(settings, context),
    },
    async userPromptSubmit(input, _, context) {
      await beginTurn('format', input, context);
      reviveWorkers(context);
    },
    stop: {
      timeout: STAGE_LIMIT_SECONDS.format,
      run: (input, settings, context) =>
        atStop('format', input, context, async (stop) => {
          if (stop.fresh.length === 0) return undefined;
          return (await import('./sweep.ts')).sweep(stop, settings, context);
        }),
    },
  },
  describe: async (settings, context) => (await import('./survey.ts')).describe(settings, context),
});
