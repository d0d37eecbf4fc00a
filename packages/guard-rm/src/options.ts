import { option } from '@hooks/core';
import * as z from 'zod/mini';

const patterns = z.array(z.string().check(z.regex(/^[^!]/, 'must not be empty or start with "!"')));
const amount = z.number().check(z.positive());

export const options = z.strictObject({
  protect: option(patterns, [], 'Paths that may never be deleted or overwritten.', {
    additive: true,
  }),
  disposable: option(patterns, [], 'Further paths that may go with no question.', {
    additive: true,
  }),
  recoverable: option(
    z.enum(['ask', 'pass']),
    'ask',
    'With `pass`, whatever git or a snapshot can restore goes through. For unattended runs.',
  ),
  snapshotMegabytes: option(amount, 250, 'The largest loss that one snapshot keeps.'),
  // The store is shared by every project, so no one project may shrink it.
  keepMegabytes: option(amount, 2000, 'The size of all snapshots together.', { personal: true }),
  keepDays: option(amount, 14, 'How long a snapshot is kept.', { personal: true }),
});

export type Options = z.output<typeof options>;
