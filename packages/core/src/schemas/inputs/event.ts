import * as z from 'zod/mini';
import { count, maybe, maybeOneOf, maybeText, object, requiredText, text } from '../fields.ts';
import type { PermissionMode } from '../permissions.ts';

const session = /* @__PURE__ */ object(() => ({
  session_id: text,
  transcript_path: text,
  // The client starts a hook in the directory that it reports here.
  cwd: z.catch(requiredText, () => process.cwd()),
  prompt_id: maybeText,
  permission_mode: maybeOneOf<PermissionMode>(),
  agent_id: maybeText,
  agent_type: maybeText,
  effort: maybe(object(() => ({ level: text }))),
  model: maybeText,
  context_window: maybe(object(() => ({ context_window_size: count }))),
}));

/** The fields that every event carries. */
export type BaseInput = z.infer<typeof session>;

type EventShape<Event extends string, Own> = Omit<typeof session.shape, keyof Own> &
  Own & { hook_event_name: z.ZodMiniLiteral<Event> };

export function eventInput<Event extends string, Own extends z.core.$ZodShape>(
  event: Event,
  own: () => Own,
): z.ZodMiniObject<EventShape<Event, Own>> {
  return object(() => ({ ...session.shape, ...own(), hook_event_name: z.literal(event) }));
}
