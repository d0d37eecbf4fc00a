import * as z from 'zod/mini';
import type { Outline } from '../outline.ts';
import type { OutlinedTrigger, Trigger } from '../trigger.ts';

/** The data of a trigger, for a bundle to hold. */
export function outlined({
  event,
  verdicts,
  matcher,
  input,
}: Trigger): Omit<OutlinedTrigger, 'load'> {
  const { $schema: _, ...outline } = z.toJSONSchema(input, {
    io: 'output',
    override({ jsonSchema }) {
      // Every object keeps unknown fields.
      delete jsonSchema.additionalProperties;
      // Any other than an empty value, such as the current folder, is known only when the hook runs.
      if (jsonSchema.default) delete jsonSchema.default;
    },
  });
  return { event, verdicts, matcher, outline: outline as Outline };
}
