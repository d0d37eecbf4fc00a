import type * as z from 'zod/mini';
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
  /** For a payload that the matcher takes, but that is of no concern to this trigger. */
  readonly passesOver?: (payload: Payload) => boolean;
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

/** The handler's input. A faulty payload throws. */
export async function inputFor({ input }: Trigger, payload: Payload): Promise<unknown> {
  const parsed = input.safeParse(payload);
  if (parsed.success) return parsed.data;
  const { describeIssues } = await import('./issues.ts');
  throw new Error(describeIssues(input, payload, 'payload'));
}

export function fires({ event, matcher, passesOver }: Trigger, payload: Payload): boolean {
  return (
    payload['hook_event_name'] === event && matches(matcher, payload) && !passesOver?.(payload)
  );
}

/** The field that the client tests a matcher against, whichever the event has. */
const SUBJECTS = ['tool_name', 'notification_type', 'source'];

/** Tests a matcher as the client does: plain names exactly, and anything else as a search. */
export function matches(matcher: string | undefined, payload: Payload): boolean {
  const subject = SUBJECTS.map((field) => payload[field]).find((value) => value !== undefined);
  // A payload with no subject goes on to the schema, which says what is wrong with it.
  if (!matcher || matcher === '*' || typeof subject !== 'string') return true;
  if (/^[\w|]+$/.test(matcher)) return matcher.split('|').includes(subject);
  return new RegExp(matcher).test(subject);
}
