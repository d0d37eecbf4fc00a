import { option } from '@hooks/core';
import * as z from 'zod/mini';

const pattern = z.string().check(z.minLength(1));
const patterns = z.array(pattern);
const additive = { additive: true };

export const options = z.strictObject({
  secret: option(patterns, [], 'Further paths that ask before they are read or changed.', additive),
  readOnly: option(patterns, [], 'Paths that ask before they are changed.', additive),
  exempt: option(patterns, [], 'Paths that this guard leaves alone.', additive),
  generated: option(
    z.array(
      z.strictObject({
        path: pattern,
        source: z.optional(z.string()),
        command: z.optional(z.string()),
      }),
    ),
    [],
    'Generated files: a `path`, with the `source` and the `command` that make it.',
    additive,
  ),
});

export type Options = z.output<typeof options>;
