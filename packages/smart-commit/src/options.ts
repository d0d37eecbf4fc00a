import { option } from '@hooks/core';
import * as z from 'zod/mini';

const patterns = z.array(z.string());

export const options = z.strictObject({
  include: option(
    z.enum(['agent', 'all']),
    'agent',
    "Whose changes are committed: only the agent's, or everyone's.",
  ),
  branches: option(
    patterns,
    undefined,
    'The branches to commit on. `*` matches any text and a leading `!` excludes. Unset: all but the default branch, main, master, develop and release/*.',
  ),
  push: option(
    z.union([patterns, z.boolean()]),
    ['${USER}_develop'],
    'The branches to push after a commit, as patterns; or true for all that it commits on, or false for none.',
  ),
  language: option(
    z.string(),
    undefined,
    'The language of messages, such as "zh". Unset: that of the history.',
  ),
  model: option(
    z.union([z.string(), z.literal(false)]),
    'haiku',
    'The model that writes the message. With false, it is made from the names of the files.',
  ),
  instructions: option(z.string(), undefined, 'Further instructions for the model.'),
  modelTimeoutSeconds: option(
    z.number().check(z.positive(), z.lte(120)),
    30,
    'How long the model may take.',
  ),
  maxFileMegabytes: option(
    z.number().check(z.positive(), z.lte(100)),
    5,
    'A larger file is left out, unless Git LFS stores it.',
  ),
});

export type Options = z.output<typeof options>;
