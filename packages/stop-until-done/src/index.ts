import { definePack } from '@hooks/core';
import { clientHandler } from './client-handler.ts';
import { recordCall, recordPrompt } from './history.ts';
import { options } from './options.ts';
import { review, TIMEOUT_SECONDS } from './review.ts';

export default definePack({
  name: 'stop-until-done',
  summary: 'Has a model check that the request is complete before Claude stops.',
  options,
  hooks: {
    userPromptSubmit: (input, { handler }, context) =>
      handler ? undefined : recordPrompt(input, context),
    postToolUse: {
      async: true,
      run: (input, { handler }, context) =>
        handler ? undefined : recordCall(input, 'call', context),
    },
    postToolUseFailure: {
      async: true,
      run: (input, { handler }, context) =>
        handler ? undefined : recordCall(input, 'failed-call', context),
    },
    stop: {
      warm: true,
      stage: 'review',
      timeout: TIMEOUT_SECONDS + 30,
      run: (input, settings, context) =>
        settings.handler ? undefined : review(input, settings, context),
    },
  },
  handlers: clientHandler,
  describe: ({ handler }) => [
    handler === 'agent'
      ? 'At each stop, an agent inspects the code to check that the request is complete.'
      : 'At each stop, one model request checks that the request is complete.',
  ],
});
