import { option } from '@hooks/core';
import * as z from 'zod/mini';
import { channel } from './channels/schema.ts';

export const options = z.strictObject({
  permission: option(z.boolean(), true, 'Alert when a permission prompt goes unanswered.'),
  question: option(z.boolean(), true, 'Alert when Claude or an MCP server asks a question.'),
  idle: option(z.boolean(), true, 'Alert when Claude has been waiting for your next prompt.'),
  error: option(z.boolean(), true, 'Alert when a turn dies of an API error.'),
  longTurnSeconds: option(
    z.number().check(z.nonnegative()),
    undefined,
    'Alert as soon as a turn ends, if it took at least this long.',
  ),
  desktop: option(z.boolean(), true, 'Show a desktop notification.'),
  terminal: option(z.boolean(), true, 'Notify through the terminal where the desktop is not used.'),
  channels: option(
    z.array(channel),
    [],
    'Chat and push channels, from your own and the local options only. Their lists add up.',
    { personal: true, additive: true },
  ),
});

export type Options = z.infer<typeof options>;
