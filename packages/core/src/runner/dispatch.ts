import { knownSecretsOf } from '@hooks/secrets';
import { messageOf } from '../errors.ts';
import { fieldOf } from '../json.ts';
import { isEnabled, optionsView, type OptionsView } from '../options/load.ts';
import type { Context, Outcome } from '../pack.ts';
import { eventOf, type Payload } from '../trigger.ts';
import { ask, deny, tellUser, type Verdict } from '../verdicts.ts';
import { eventContext, packContext } from './context.ts';
import { runStep } from './run-step.ts';
import { phasesOf, withServices, type Member, type Step } from './steps.ts';

export interface Decision {
  readonly event: string;
  readonly verdicts: readonly Verdict[];
}

export interface Dispatched extends Decision {
  readonly outcomes: readonly Outcome[];
  /** Runs what was left for after the reply. It never throws, and gives what went wrong. */
  readonly finish: () => Promise<Verdict[]>;
}

interface Failure {
  readonly step: Step;
  readonly cause: string;
}

export type Setting = Partial<
  Pick<Context, 'projectDir' | 'env' | 'agent' | 'signal' | 'dryRun' | 'running' | 'note'>
> & {
  /** Changes a pack's verdicts before anyone reads them. */
  readonly review?: (verdicts: readonly Verdict[], pack: string) => readonly Verdict[];
  /** Leaves out the handlers that it refuses. */
  readonly takes?: (step: Step) => boolean;
  readonly options?: OptionsView;
  /** Who answers `context.judge`, if not the guards among the members. */
  readonly guards?: () => Promise<readonly Member[]>;
};

/** Runs every pack that wants an event, under the runner's rules. No pack can make it throw. */
export async function dispatch(
  installed: readonly Member[],
  payload: Payload,
  setting: Setting = {},
): Promise<Dispatched> {
  const {
    review = (verdicts) => verdicts,
    takes = () => true,
    options,
    guards,
    ...given
  } = setting;
  const event = eventOf(payload);
  const named = given.projectDir ?? (process.env['CLAUDE_PROJECT_DIR'] || payload['cwd']);
  const projectDir = typeof named === 'string' ? named : process.cwd();
  const view = options ?? optionsView(projectDir);
  const members = installed.filter(({ pack }) => isEnabled(pack, view));
  const shared = eventContext(projectDir, {
    ...given,
    running: given.running ?? new Set(withServices(members).map(({ pack }) => pack.name)),
    judge: async (command, cwd = String(payload['cwd'])) =>
      judge((await guards?.()) ?? members, { ...payload, cwd }, command, {
        ...given,
        options: view,
      }),
  });
  const withoutSecrets = (verdict: Verdict): Verdict =>
    verdict.text === '' ? verdict : { ...verdict, text: knownSecretsOf(shared).mask(verdict.text) };

  const outcomes: Outcome[] = [];
  const deferred: (() => Promise<Verdict[]>)[] = [];
  const failures: Failure[] = [];
  const failuresSaid = (): Verdict[] => verdictsOn(failures.splice(0), review).map(withoutSecrets);

  async function outcomeOf(step: Step): Promise<Outcome> {
    const outcome = { pack: step.pack.name, stage: step.stage, failed: false };
    const defer = (work: () => unknown): void =>
      void deferred.push(async () => {
        try {
          await work();
          return [];
        } catch (error) {
          return [withoutSecrets(tellUser(`${outcome.pack} failed: ${messageOf(error)}`))];
        }
      });
    const context = {
      ...shared,
      ...packContext(outcome.pack, step),
      earlier: [...outcomes],
      defer,
    };
    try {
      const verdicts = review(await runStep(step, payload, context, view), outcome.pack);
      return { ...outcome, verdicts: verdicts.map(withoutSecrets) };
    } catch (error) {
      const refusal = step.guards && fieldOf(error, 'refusal');
      if (typeof refusal === 'string') return { ...outcome, verdicts: [deny(refusal)] };
      failures.push({ step, cause: messageOf(error) });
      return { ...outcome, failed: true, verdicts: [] };
    }
  }

  const phases = phasesOf(members, payload).map((phase) => phase.filter(takes));
  for (const phase of phases) {
    outcomes.push(...(await Promise.all(phase.filter((step) => !step.async).map(outcomeOf))));
  }
  const said = [...outcomes.flatMap(({ verdicts }) => verdicts), ...failuresSaid()];
  const keys = said.map(keyOf);
  return {
    event,
    verdicts: said.filter((verdict, at) => keys.indexOf(keyOf(verdict)) === at),
    outcomes,
    async finish() {
      // Both start at once, so that what the next event must wait for is already under way.
      const started = deferred.splice(0).map((work) => work());
      const late = await Promise.all(
        phases
          .flat()
          .filter((step) => step.async)
          .map(outcomeOf),
      );
      const faults = await Promise.all([...started, ...deferred.map((work) => work())]);
      return [...late.flatMap(({ verdicts }) => verdicts), ...failuresSaid(), ...faults.flat()];
    },
  };
}

/** Verdicts with the same key say the same. */
function keyOf(verdict: Verdict): string {
  return JSON.stringify(
    'subject' in verdict && verdict.subject ? [verdict.kind, verdict.subject] : verdict,
  );
}

/** A cause that several packs share is said once. */
function verdictsOn(
  failures: readonly Failure[],
  review: NonNullable<Setting['review']>,
): Verdict[] {
  return [...new Set(failures.map(({ cause }) => cause))].flatMap((cause) => {
    const steps = failures.filter((each) => each.cause === cause).map(({ step }) => step);
    const guards = steps.filter((step) => step.guards).map(({ pack }) => pack.name);
    const all = steps.map(({ pack }) => pack.name);
    return guards.length > 0
      ? review([ask(`${guards.join(', ')} could not check this call: ${cause}`)], guards.join())
      : tellUser(`${all.join(', ')} did not run: ${cause}`);
  });
}

async function judge(
  members: readonly Member[],
  { session_id, transcript_path, cwd }: Payload,
  command: string,
  setting: Setting,
): Promise<string | undefined> {
  const call = { hook_event_name: 'PreToolUse', tool_name: 'Bash', tool_input: { command } };
  const { verdicts } = await dispatch(
    members.filter(({ pack }) => pack.onError === 'ask'),
    { session_id, transcript_path, cwd, ...call },
    { ...setting, dryRun: true },
  );
  const objections = verdicts.filter(({ kind }) => kind === 'deny' || kind === 'ask');
  return objections.map(({ text }) => text).join('\n') || undefined;
}
