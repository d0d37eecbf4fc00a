import { definePack } from '@hooks/core';
import { atStop, beginTurn, STAGE_LIMIT_SECONDS } from '@hooks/repo';
import { onStop } from './stop.ts';

const commands = (): Promise<typeof import('./commands.ts')> => import('./commands.ts');

export default definePack({
  name: 'smart-commit',
  summary: "Commits Claude's work at the end of a turn, and only that.",
  options: () => import('./options.ts'),
  hooks: {
    userPromptSubmit: (input, _, context) => beginTurn('commit', input, context),
    stop: {
      // It waits for the formatter and the tests first.
      timeout: STAGE_LIMIT_SECONDS.format + STAGE_LIMIT_SECONDS.test + STAGE_LIMIT_SECONDS.commit,
      run: (input, settings, context) =>
        atStop('commit', input, context, (stop) =>
          input.permission_mode === 'plan' ? undefined : onStop(stop, settings, context),
        ),
    },
  },
  commands: {
    message: {
      summary: 'Prints a message for the uncommitted changes, and changes nothing.',
      run: async (_, settings, context) => (await commands()).message(settings, context),
    },
    undo: {
      summary: 'Takes back its last commit, if that is not pushed, and keeps the files.',
      run: async (_, __, context) => (await commands()).undo(context),
    },
    pause: {
      summary: 'Stops committing in this checkout.',
      run: async (_, __, context) => (await commands()).pause(context),
    },
    resume: {
      summary: 'Starts committing in this checkout again.',
      run: async (_, __, context) => (await commands()).resume(context),
    },
    recover: {
      summary: 'Tidies up after a run that was killed. It also happens by itself.',
      run: async (_, __, context) => (await commands()).recover(context),
    },
  },
  describe: async (settings, context) => (await commands()).describe(settings, context),
});
