import type * as z from 'zod/mini';
import type { HookEvent } from './schemas/index.ts';
import type { VerdictKind } from './verdicts.ts';

export type Payload = Readonly<Record<string, unknown>>;

/** An event, or a part of one, with the shape of its input and the verdicts that it takes. */
export interface Trigger<Input = unknown, Kind extends VerdictKind = VerdictKind> {
  readonly event: HookEvent;
  readonly input: z.ZodMiniType<Input>;
  readonly verdicts: readonly Kind[];
  /** As settings.json holds it. It is tested against the tool's name or the session's source. */
  readonly matcher?: string;
  /** Narrows further than a matcher can. */
  readonly applies?: (payload: Payload) => boolean;
}

// @__NO_SIDE_EFFECTS__
export function trigger<Input, const Kind extends VerdictKind = never>(
  event: HookEvent,
  input: z.ZodMiniType<Input>,
  verdicts: readonly Kind[],
  narrowing?: Pick<Trigger, 'matcher' | 'applies'>,
): Trigger<Input, Kind> {
  return { event, input, verdicts, ...narrowing };
}

export function fires({ event, matcher, applies }: Trigger, payload: Payload): boolean {
  if (payload['hook_event_name'] !== event) return false;
  const subject = payload['tool_name'] ?? payload['source'];
  // A payload with no subject goes on to the schema, which says what is wrong with it.
  if (matcher === undefined || typeof subject !== 'string') return true;
  return new RegExp(`^(?:${matcher})$`).test(subject) && (applies?.(payload) ?? true);
}
