import { messageOf } from '../errors.ts';
import { isRecord } from '../json.ts';
import type { Payload } from '../trigger.ts';
import { ask, deny, tellUser, type Verdict } from '../verdicts.ts';
import { dispatch, type Dispatched, type Setting } from './dispatch.ts';
import { UnreadablePayload } from './stdin.ts';
import type { Member } from './steps.ts';

/** Reads one payload and has the packs answer it. It never throws. */
export async function decide(
  members: readonly Member[],
  readPayload: () => unknown,
  setting: Setting = {},
): Promise<Dispatched> {
  let payload: Payload;
  try {
    const value = await readPayload();
    if (!isRecord(value) || typeof value['hook_event_name'] !== 'string') {
      throw new Error('the payload has no hook_event_name');
    }
    payload = value;
  } catch (error) {
    // An unreadable payload names no event, and a guard must answer it as a tool call.
    const guards = members.filter(({ pack }) => pack.onError === 'ask');
    const names = (guards.length > 0 ? guards : members).map(({ pack }) => pack.name).join(', ');
    const verdict =
      guards.length > 0
        ? ask(`${names} could not check this call: ${messageOf(error)}`)
        : tellUser(`${names} did not run: ${messageOf(error)}`);
    const mode = error instanceof UnreadablePayload ? error.mode : undefined;
    const verdicts = reviewIn(mode)([verdict], names);
    return { event: 'PreToolUse', verdicts, outcomes: [], finish: async () => [] };
  }
  return dispatch(members, payload, { review: reviewIn(payload['permission_mode']), ...setting });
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
