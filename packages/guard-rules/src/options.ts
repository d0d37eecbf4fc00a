import { option } from '@hooks/core';
import * as z from 'zod/mini';

const text = z.string().check(z.regex(/\S/, 'expected some text'));
const texts = z.optional(z.array(z.string()));

const rule = z
  .strictObject({
    command: z.optional(text),
    path: z.optional(z.union([text, z.array(text).check(z.minLength(1))])),
    adds: z.optional(text),
    tool: z.optional(text),
    verdict: z.optional(z.enum(['deny', 'ask', 'tell'])),
    reason: text,
    examples: z.optional(z.strictObject({ match: texts, pass: texts })),
  })
  .check(
    z.refine(
      ({ command, path, adds, tool }) => (command ?? path ?? adds ?? tool) !== undefined,
      'a rule needs a "command", "path", "adds" or "tool"',
    ),
  );

export const options = z.strictObject({
  rules: option(z.array(rule), [], 'The rules. Those of all option files add up.', {
    additive: true,
  }),
});

export type Options = z.output<typeof options>;
export type Rule = z.output<typeof rule>;
