import { option } from '@hooks/core';
import * as z from 'zod/mini';

const text = z.string().check(z.minLength(1));
const check = z.strictObject({
  command: text,
  globs: z.optional(z.array(text).check(z.minLength(1))),
  folder: z.optional(text),
});

export const options = z.strictObject({
  checks: option(
    z.array(z.union([text, check])),
    [],
    'Commands to run in place of the test command that it finds, each with optional `globs` and `folder`.',
  ),
  extraChecks: option(
    z.array(z.union([text, check])),
    [],
    'Commands to run as well as the tests, such as a linter. They have the same form.',
  ),
  oldFailures: option(
    z.enum(['ignore', 'hold']),
    'ignore',
    'With `hold`, tests that already failed before the turn also send Claude back and prevent a commit.',
  ),
  timeoutSeconds: option(
    z.number().check(z.positive(), z.maximum(3600)),
    600,
    'How long all checks together may take at one stop. At most 3600.',
  ),
  maxAttempts: option(
    z.int().check(z.minimum(1)),
    5,
    'How many times in one turn Claude is sent back.',
  ),
});

export type Options = z.output<typeof options>;
