import { option } from '@hooks/core';
import * as z from 'zod/mini';

export const options = z.strictObject({
  maxRetries: option(
    z.int().check(z.positive(), z.lte(7)),
    2,
    'How many times the agent is sent back for one prompt.',
  ),
  model: option(
    z.string().check(z.minLength(1)),
    undefined,
    'The model that judges. Without it, the client chooses.',
  ),
  handler: option(
    z.enum(['prompt', 'agent']),
    undefined,
    "Uses Claude Code's own handler instead. A `prompt` handler judges from the whole conversation. An `agent` can also inspect the code.",
  ),
});

export type Options = z.output<typeof options>;
