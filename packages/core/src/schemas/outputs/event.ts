import * as z from 'zod/mini';
import { object } from '../fields.ts';
import { optionalFlag, optionalText } from '../optional.ts';

/** What any hook may answer. */
export const baseOutput = /* @__PURE__ */ object(() => ({
  continue: optionalFlag,
  stopReason: optionalText,
  suppressOutput: optionalFlag,
  decision: z.optional(z.enum(['approve', 'block'])),
  reason: optionalText,
  systemMessage: optionalText,
  terminalSequence: optionalText,
}));
export type BaseOutput = z.infer<typeof baseOutput>;

/** The answer of a hook that goes on in the background. */
export const asyncOutput = /* @__PURE__ */ object(() => ({
  async: z.literal(true),
  asyncTimeout: z.optional(z.number()),
}));
export type AsyncOutput = z.infer<typeof asyncOutput>;

type EventShape<Event extends string, Own extends z.core.$ZodShape> = typeof baseOutput.shape & {
  hookSpecificOutput: z.ZodMiniOptional<
    z.ZodMiniObject<Own & { hookEventName: z.ZodMiniLiteral<Event> }>
  >;
};

export function eventOutput<Event extends string, Own extends z.core.$ZodShape>(
  event: Event,
  own: () => Own,
): z.ZodMiniObject<EventShape<Event, Own>> {
  return object(() => ({
    ...baseOutput.shape,
    hookSpecificOutput: z.optional(object(() => ({ ...own(), hookEventName: z.literal(event) }))),
  }));
}
