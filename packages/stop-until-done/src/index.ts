import { definePack, option } from '@hooks/core';
import * as z from 'zod/mini';
import { conditionFor } from './condition.ts';

const TIMEOUT_SECONDS = { prompt: 60, agent: 180 };

export default definePack({
  name: 'stop-until-done',
  summary: 'Has a model check that the request is complete before Claude stops.',
  options: z.strictObject({
    handler: option(
      z.enum(['prompt', 'agent']),
      'prompt',
      'A `prompt` handler judges from the conversation. An `agent` can also inspect the code.',
    ),
    model: option(
      z.string().check(z.minLength(1)),
      undefined,
      'The model that judges. Without it, Claude Code chooses.',
    ),
  }),
  handlers: ({ handler: type, model }) => ({
    Stop: [
      {
        hooks: [
          {
            type,
            prompt: conditionFor(type),
            ...(model !== undefined && { model }),
            timeout: TIMEOUT_SECONDS[type],
            statusMessage: 'Checking that the request is complete',
          },
        ],
      },
    ],
  }),
  describe: ({ handler }) => [
    handler === 'agent'
      ? 'At each stop, an agent inspects the code to check that the request is complete.'
      : 'At each stop, one model request checks that the request is complete.',
  ],
});
