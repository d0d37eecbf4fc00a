import { definePack, type Context } from '@hooks/core';
import { clientHandler } from './client-handler.ts';
import { recordCall, recordPrompt } from './history.ts';
import { options, type Options } from './options.ts';
import { review, TIMEOUT_SECONDS } from './review.ts';

/** Where the client's own handler judges, ours have nothing to do. */
const unlessReplaced =
  <Input, Answer>(run: (input: Input, context: Context, chosen: Options) => Answer) =>
  (input: Input, chosen: Options, context: Context): Answer | undefined =>
    chosen.handler ? undefined : run(input, context, chosen);

export default definePack({
  name: 'stop-until-done',
  summary: 'Has a model check that the request is complete before Claude stops.',
  options,
  hooks: {
    userPromptSubmit: unlessReplaced(recordPrompt),
    postToolUse: { async: true, run: unlessReplaced(recordCall) },
    postToolUseFailure: { async: true, run: unlessReplaced(recordCall) },
    stop: {
      warm: true,
      stage: 'review',
      timeout: TIMEOUT_SECONDS + 30,
      run: unlessReplaced(review),
    },
  },
  handlers: clientHandler,
  describe: ({ handler }) => [
    handler === 'agent'
      ? 'At each stop, an agent inspects the code to check that the request is complete.'
      : 'At each stop, one model request checks that the request is complete.',
  ],
});
