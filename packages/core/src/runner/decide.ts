import { messageOf } from '../errors.ts';
import { isRecord } from '../json.ts';
import { loadOptions } from '../options/load.ts';
import type { Context, Pack, TriggerName } from '../pack.ts';
import { firstTime } from '../storage/state.ts';
import { inputFor, type OutlinedTrigger, type Payload, type Trigger } from '../trigger.ts';
import { ask, deny, tellUser, type Verdict } from '../verdicts.ts';
import { contextFor, type Surroundings } from './context.ts';
import { UnreadablePayload } from './stdin.ts';

/** The triggers that a pack uses. Passing only those keeps the other schemas out of its bundle. */
export type TriggerTable = Readonly<Partial<Record<TriggerName, Trigger | OutlinedTrigger>>>;

export interface Decision {
  readonly event: string;
  readonly verdicts: readonly Verdict[];
}

type Answer = Verdict | readonly (Verdict | undefined)[] | undefined;
type AnyHandler = (input: unknown, options: unknown, context: Context) => Answer | Promise<Answer>;

/** A guard asks by this time, well before the client's timeout blocks the call without a reason. */
export const GUARD_DEADLINE_SECONDS = 20;

/** Runs the pack's handler for one payload under the runner's rules. It never throws. */
export async function decide<Options>(
  pack: Pack<Options>,
  triggers: TriggerTable,
  readPayload: () => unknown,
  surroundings: Surroundings,
): Promise<Decision> {
  // An unreadable payload names no event, and a guard must answer it as a tool call.
  let payload: Payload = { hook_event_name: 'PreToolUse' };
  let verdicts: Verdict[];
  try {
    const value = await readPayload();
    if (!isRecord(value) || typeof value['hook_event_name'] !== 'string') {
      throw new Error('the payload has no hook_event_name');
    }
    payload = value;
    const handling = handle(pack, triggers, payload, surroundings);
    verdicts = await (isGuarding(pack, payload) ? withinDeadline(handling) : handling);
  } catch (error) {
    if (error instanceof UnreadablePayload) payload = { ...payload, permission_mode: error.mode };
    verdicts = isGuarding(pack, payload)
      ? [ask(`${pack.name} could not check this call: ${messageOf(error)}`)]
      : [tellUser(`${pack.name} did not run: ${messageOf(error)}`)];
  }
  if (payload['permission_mode'] === 'bypassPermissions') {
    verdicts = verdicts.map((verdict) => withNobodyToAsk(verdict, pack.name));
  }
  return { event: String(payload['hook_event_name']), verdicts };
}

function isGuarding({ onError }: Pick<Pack, 'onError'>, payload: Payload): boolean {
  const event = payload['hook_event_name'];
  return onError === 'ask' && (event === 'PreToolUse' || event === 'PreSkillShellCommand');
}

async function handle<Options>(
  pack: Pack<Options>,
  triggers: TriggerTable,
  payload: Payload,
  surroundings: Surroundings,
): Promise<Verdict[]> {
  for (const [name, hook] of Object.entries(pack.hooks ?? {})) {
    const trigger = triggers[name as TriggerName];
    const input = trigger && (await inputFor(trigger, payload));
    if (!input) continue;

    const projectDir = process.env['CLAUDE_PROJECT_DIR'] || (input as { cwd: string }).cwd;
    const context = contextFor(pack.name, projectDir, surroundings);
    const { options, problems, ignored } = await loadOptions(pack, projectDir);
    if (problems.length > 0 && pack.onError !== 'ask') throw new Error(problems.join('\n'));
    // Only a guard's judgement is free of side effects.
    if (context.dryRun && !isGuarding(pack, payload)) return [];

    const handler = (typeof hook === 'function' ? hook : hook.run) as AnyHandler;
    const answer = await handler(input, options, context);
    const verdicts = [answer].flat().filter((verdict) => verdict !== undefined);
    for (const warning of context.dryRun ? [] : ignored) {
      if (firstTime(String(payload['session_id']), warning)) verdicts.push(tellUser(warning));
    }
    if (problems.length === 0) return verdicts;
    return [...verdicts, tellUser(`${pack.name} is using its defaults: ${problems.join('\n')}`)];
  }
  return [];
}

function withinDeadline(handling: Promise<Verdict[]>): Promise<Verdict[]> {
  return new Promise((resolve, reject) => {
    const late = (): void => reject(new Error(`no answer within ${GUARD_DEADLINE_SECONDS} s`));
    // A first timer costs half a millisecond, and most calls have exited before the next tick.
    process.nextTick(() => {
      const timer = setTimeout(late, GUARD_DEADLINE_SECONDS * 1000);
      const stop = (): void => clearTimeout(timer);
      handling.then(stop, stop);
    });
    handling.then(resolve, reject);
  });
}

/** Under bypassPermissions the client is reported to approve an ask silently. */
function withNobodyToAsk(verdict: Verdict, pack: string): Verdict {
  if (verdict.kind !== 'ask') return verdict;
  const permit =
    verdict.permit ?? `The user can run it, or start the client with HOOK_PACKS_SKIP=${pack}.`;
  return deny(`${verdict.text}\nRefused, as nobody is asked in bypassPermissions mode. ${permit}`);
}
