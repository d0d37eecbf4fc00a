import { messageOf } from '../errors.ts';
import type { Pack } from '../pack.ts';
import type { Payload } from '../trigger.ts';
import { ask, deny, tellUser, type Verdict } from '../verdicts.ts';
import { dispatch, type Dispatched, type Setting } from './dispatch.ts';
import { UnreadablePayload } from './payload.ts';
import type { Member } from './steps.ts';

/** Reads one payload and has the packs answer it. It never throws. */
export async function decide(
  members: readonly Member[],
  read: () => Payload,
  setting: Setting = {},
): Promise<Dispatched> {
  try {
    const payload = read();
    return await dispatch(members, payload, {
      review: reviewIn(payload['permission_mode']),
      ...setting,
    });
  } catch (error) {
    const verdicts = unreadable(
      members.map(({ pack }) => pack),
      error,
    );
    return { event: 'PreToolUse', verdicts, outcomes: [], finish: async () => [] };
  }
}

/** An unreadable payload names no event, and a guard must answer it as a tool call. */
export function unreadable(
  packs: readonly Pick<Pack, 'name' | 'onError'>[],
  error: unknown,
): readonly Verdict[] {
  const guards = packs.filter(({ onError }) => onError === 'ask');
  const names = (guards.length > 0 ? guards : packs).map(({ name }) => name);
  if (guards.length === 0)
    return [tellUser(`${names.join(', ')} did not run: ${messageOf(error)}`)];
  const question = ask(`${names.join(', ')} could not check this call: ${messageOf(error)}`);
  return reviewIn(error instanceof UnreadablePayload && error.mode)([question], names.join());
}

/** Under bypassPermissions the client is reported to approve an ask silently. */
function reviewIn(mode: unknown): NonNullable<Setting['review']> {
  return (verdicts, pack) =>
    verdicts.map((verdict): Verdict => {
      if (verdict.kind !== 'ask' || mode !== 'bypassPermissions') return verdict;
      const permit =
        verdict.permit ?? `The user can run it, or start the client with HOOK_PACKS_SKIP=${pack}.`;
      return deny(
        `${verdict.text}\nRefused, as nobody is asked in bypassPermissions mode. ${permit}`,
      );
    });
}
