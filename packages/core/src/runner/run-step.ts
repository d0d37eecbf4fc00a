import { loadOptions, type OptionsView } from '../options/load.ts';
import type { Context } from '../pack.ts';
import { firstTime } from '../storage/state.ts';
import { inputFor, type Payload } from '../trigger.ts';
import { tellUser, type Verdict } from '../verdicts.ts';
import type { Step } from './steps.ts';

/** A guard asks by this time, well before the client's timeout blocks the call without a reason. */
const GUARD_DEADLINE_SECONDS = 20;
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
  const seconds = step.timeout ?? (step.guards ? GUARD_DEADLINE_SECONDS : DEFAULT_SECONDS);
  context.signal.throwIfAborted();
  const stop = new AbortController();
  const relay = (): void => stop.abort(context.signal.reason);
  context.signal.addEventListener('abort', relay);
  let timer = setTimeout(
    () => stop.abort(new Error(`no answer within ${seconds} s`)),
    seconds * 1e3,
  );
  const givenUp = new Promise<never>((_, reject) => {
    stop.signal.addEventListener('abort', () => {
      clearTimeout(timer);
      timer = setTimeout(() => reject(stop.signal.reason), step.guards ? 0 : GRACE_MS);
    });
  });
  try {
    const verdicts = await Promise.race([
      handle(step, payload, { ...context, signal: stop.signal }, view),
      givenUp,
    ]);
    stop.signal.throwIfAborted();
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
  const input = await inputFor(step.trigger, payload);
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
