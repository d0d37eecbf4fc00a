import type * as z from 'zod/mini';
import { fitted, type Outline } from './outline.ts';
import type { HookEvent } from './schemas/index.ts';
import type { VerdictKind } from './verdicts.ts';

export type Payload = Readonly<Record<string, unknown>>;

/** An event, or a part of one, and the verdicts that it takes. */
export interface Occasion<Kind extends VerdictKind = VerdictKind> {
  readonly event: HookEvent;
  readonly verdicts: readonly Kind[];
  /** As settings.json holds it. It is tested against the tool's name or the session's source. */
  readonly matcher?: string | undefined;
}

export interface Trigger<
  Input = unknown,
  Kind extends VerdictKind = VerdictKind,
> extends Occasion<Kind> {
  readonly input: z.ZodMiniType<Input>;
  /** For a payload that `input` rejects: it is not faulty, only of no concern to this trigger. */
  readonly passesOver?: (payload: Payload) => boolean;
}

/** A trigger as a bundle holds it. */
export interface OutlinedTrigger extends Occasion {
  readonly outline: Outline;
  readonly load: () => Promise<Trigger>;
}

// @__NO_SIDE_EFFECTS__
export function trigger<Input, const Kind extends VerdictKind = never>(
  event: HookEvent,
  input: z.ZodMiniType<Input>,
  verdicts: readonly Kind[],
  narrowing?: Pick<Trigger, 'matcher' | 'passesOver'>,
): Trigger<Input, Kind> {
  return { event, input, verdicts, ...narrowing };
}

/** The handler's input, or undefined if the trigger does not fire. A faulty payload throws. */
export async function inputFor(
  given: Trigger | OutlinedTrigger,
  payload: Payload,
): Promise<unknown> {
  if (!matches(given, payload)) return undefined;
  if ('outline' in given)
    return fitted(payload, given.outline) ?? inputFor(await given.load(), payload);
  const input = given.input.safeParse(payload);
  if (input.success) return input.data;
  if (given.passesOver?.(payload)) return undefined;
  const { describeIssues } = await import('./issues.ts');
  throw new Error(describeIssues(given.input, payload, 'payload'));
}

function matches({ event, matcher }: Occasion, payload: Payload): boolean {
  if (payload['hook_event_name'] !== event) return false;
  const subject = payload['tool_name'] ?? payload['source'];
  // A payload with no subject goes on to the schema, which says what is wrong with it.
  if (matcher === undefined || typeof subject !== 'string') return true;
  return new RegExp(`^(?:${matcher})$`).test(subject);
}
