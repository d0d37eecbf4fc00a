import { definePack } from '@hooks/core';
import { atStop, timeline } from '@hooks/repo';
import { describe, message, pause, recover, resume, undo } from './commands.ts';
import { hearPrompt } from './conversation.ts';
import { LIMIT_SECONDS } from './exclusive.ts';
import { options } from './options.ts';
import { onStop } from './stop.ts';

export default definePack({
  name: 'smart-commit',
  summary: "Commits Claude's work at the end of a turn, and only that.",
  options,
  needs: [timeline],
  hooks: {
    userPromptSubmit: (input, _, context) => hearPrompt(input, context),
    stop: {
      warm: true,
      stage: 'commit',
      timeout: LIMIT_SECONDS,
      run: (input, settings, context) =>
        atStop('commit', input, context, (stop) =>
          input.permission_mode === 'plan' ? undefined : onStop(stop, settings, context),
        ),
    },
  },
  commands: {
    message: {
      summary: 'Prints a message for the uncommitted changes, and changes nothing.',
      run: (_, settings, context) => message(settings, context),
    },
    undo: {
      summary: 'Takes back its last commit, if that is not pushed, and keeps the files.',
      run: (_, __, context) => undo(context),
    },
    pause: {
      summary: 'Stops committing in this checkout.',
      run: (_, __, context) => pause(context),
    },
    resume: {
      summary: 'Starts committing in this checkout again.',
      run: (_, __, context) => resume(context),
    },
    recover: {
      summary: 'Tidies up after a run that was killed. It also happens by itself.',
      run: (_, __, context) => recover(context),
    },
  },
  describe,
});
