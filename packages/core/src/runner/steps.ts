import { GUARDED_EVENTS } from '../handler.ts';
import { STAGES, type Context, type Launch, type Pack } from '../pack.ts';
import { matches, type Payload, type Trigger } from '../trigger.ts';
import { TRIGGERS } from '../triggers.ts';
import type { Verdict } from '../verdicts.ts';

/** A pack, and where it lies. */
export type Member = { readonly pack: Pack } & Pick<Context, 'packDir'> &
  Partial<Pick<Context, 'installDir'>>;

type Answer = Verdict | readonly (Verdict | undefined)[] | undefined;
type AnyHandler = (input: unknown, options: unknown, context: Context) => Answer | Promise<Answer>;

/** The handler with which one pack answers one event. */
export interface Step extends Member, Launch {
  readonly trigger: Trigger;
  readonly run: AnyHandler;
  readonly isService: boolean;
  /** It must answer, and in time, or the call is not let through. */
  readonly guards: boolean;
}

/** The packs, after the services that they need. */
export function withServices(members: readonly Member[]): Member[] {
  const services = members.flatMap((member) =>
    withServices((member.pack.needs ?? []).map((pack) => ({ ...member, pack }))),
  );
  const all = [...services, ...members];
  return all.filter(({ pack }, at) => all.findIndex((it) => it.pack.name === pack.name) === at);
}

/**
 * Who handles an event, in order. The steps of one phase run side by side: each service and each
 * stage is a phase, and all other packs are the last.
 */
export function phasesOf(members: readonly Member[], payload: Payload): Step[][] {
  const steps = withServices(members).flatMap(
    (member) => stepOf(member, !members.includes(member), payload) ?? [],
  );
  const packs = steps.filter(({ isService }) => !isService);
  const alone = [
    ...steps.filter(({ isService }) => isService),
    ...STAGES.flatMap((stage) => packs.filter((step) => step.stage === stage)),
  ];
  return [...alone.map((step) => [step]), packs.filter(({ stage }) => !stage)];
}

function stepOf(member: Member, isService: boolean, payload: Payload): Step | undefined {
  for (const [name, hook] of Object.entries(member.pack.hooks ?? {})) {
    const trigger = TRIGGERS.get(name);
    if (!trigger || trigger.event !== payload['hook_event_name']) continue;
    const launch = (typeof hook === 'function' ? { run: hook } : hook) as Pick<Step, 'run'> &
      Launch;
    if (!matches(launch.matcher ?? trigger.matcher, payload) || trigger.passesOver?.(payload))
      continue;
    return { ...member, ...launch, trigger, isService, guards: isGuarding(member.pack, payload) };
  }
  return undefined;
}

/** The resident worker answers these, and can go on working after its reply. */
export const WARM_EVENTS = /^(?:P(?:re|ost)Tool|PreSkill|Permission|UserPromptSubmit)/;

/** Whether only the client can run a handler without waiting for it, in a process of its own. */
export function isBackground(event: string, { async, asyncRewake }: Launch): boolean {
  return asyncRewake === true || (async === true && !WARM_EVENTS.test(event));
}

function isGuarding({ onError }: Pick<Pack, 'onError'>, payload: Payload): boolean {
  return onError === 'ask' && GUARDED_EVENTS.includes(String(payload['hook_event_name']));
}
