import { option } from '@hooks/core';
import * as z from 'zod/mini';

const texts = z.array(z.string().check(z.minLength(1)));

export const options = z.strictObject({
  files: option(texts, [], "Files to pin, from the project's folder.", { additive: true }),
  commands: option(texts, [], 'Commands whose output is added, such as CI status.', {
    additive: true,
  }),
  maxCharacters: option(
    z.int().check(z.minimum(500), z.maximum(9500)),
    6000,
    'The budget for the whole text, from 500 to 9500.',
  ),
  timeoutSeconds: option(
    z.number().check(z.positive(), z.maximum(50)),
    5,
    'How long a command, or git, may take before its section is dropped. At most 50.',
  ),
});

export type Options = z.output<typeof options>;
