import { GUARDED_EVENTS } from '../handler.ts';
import { loadOptions, type OptionsView } from '../options/load.ts';
import type { Context } from '../pack.ts';
import { firstTime } from '../storage/state.ts';
import { inputFor, type Payload } from '../trigger.ts';
import { tellUser, type Verdict } from '../verdicts.ts';
import type { Step } from './steps.ts';

/** Before a call: well within the client's timeout, which blocks the call without a reason. */
const BEFORE_CALL_SECONDS = 20;
/** The client's own default. */
const DEFAULT_SECONDS = 600;
/** For a handler that was told to stop, to end its programs and tidy up. */
const GRACE_MS = 15_000;

/** Runs one handler with its options, within its time. What goes wrong is thrown. */
export async function runStep(
  step: Step,
  payload: Payload,
  context: Context,
  view: OptionsView,
): Promise<Verdict[]> {
  const holdsCall = GUARDED_EVENTS.includes(step.trigger.event) && !step.async && !step.asyncRewake;
  const seconds =
    step.timeout ?? (step.guards || holdsCall ? BEFORE_CALL_SECONDS : DEFAULT_SECONDS);
  context.signal.throwIfAborted();
  // Node makes a controller's signal when it is first read. That is slow, and few handlers need one.
  const stop = new AbortController();
  let isStopped = false;
  let giveUp: (reason: unknown) => void;
  const givenUp = new Promise<never>((_, reject) => (giveUp = reject));
  let timer = setTimeout(() => abort(new Error(`no answer within ${seconds} s`)), seconds * 1e3);
  function abort(reason: unknown): void {
    if (isStopped) return;
    isStopped = true;
    clearTimeout(timer);
    timer = setTimeout(giveUp, step.guards ? 0 : GRACE_MS, reason);
    stop.abort(reason);
  }
  const relay = (): void => abort(context.signal.reason);
  context.signal.addEventListener('abort', relay);
  const own = {
    ...context,
    get signal() {
      return stop.signal;
    },
  };
  try {
    const verdicts = await Promise.race([handle(step, payload, own, view), givenUp]);
    if (isStopped) throw stop.signal.reason;
    return verdicts;
  } finally {
    clearTimeout(timer);
    context.signal.removeEventListener('abort', relay);
  }
}

async function handle(
  step: Step,
  payload: Payload,
  context: Context,
  view: OptionsView,
): Promise<Verdict[]> {
  const { pack } = step;
  const input = await context.once(step.trigger, () => inputFor(step.trigger, payload));
  const { options, problems, ignored } = await loadOptions(pack, view);
  if (problems.length > 0 && pack.onError !== 'ask' && !step.isService)
    throw new Error(problems.join('\n'));
  // Only a guard's judgement is free of side effects.
  if (context.dryRun && !step.guards) return [];

  const answer = await step.run(input, options, context);
  const verdicts = [answer].flat().filter((verdict) => verdict !== undefined);
  for (const warning of context.dryRun ? [] : ignored) {
    if (firstTime(String(payload['session_id']), warning)) verdicts.push(tellUser(warning));
  }
  if (problems.length === 0 || step.isService) return verdicts;
  return [
    ...verdicts,
    tellUser(`${pack.name} is using its valid options only: ${problems.join('\n')}`),
  ];
}
