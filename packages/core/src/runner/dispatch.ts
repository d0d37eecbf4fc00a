import { knownSecretsOf } from '@hooks/secrets';
import { messageOf } from '../errors.ts';
import { fieldOf } from '../json.ts';
import { isEnabled, optionsView, type OptionsView } from '../options/load.ts';
import type { Context, Outcome } from '../pack.ts';
import { eventOf, type Payload } from '../trigger.ts';
import { ask, deny, tellUser, type Verdict } from '../verdicts.ts';
import { contextFor, memo } from './context.ts';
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
  {
    review = (verdicts) => verdicts,
    takes = () => true,
    options,
    guards,
    ...setting
  }: Setting = {},
): Promise<Dispatched> {
  const event = eventOf(payload);
  const named = (setting.env ?? process.env)['CLAUDE_PROJECT_DIR'] || payload['cwd'];
  const projectDir = setting.projectDir ?? (typeof named === 'string' ? named : process.cwd());
  const view = options ?? optionsView(projectDir);
  const members = installed.filter(({ pack }) => isEnabled(pack, view));
  const outcomes: Outcome[] = [];
  const deferred: [Step, () => unknown][] = [];
  const shared = {
    once: memo(),
    running: setting.running ?? new Set(withServices(members).map(({ pack }) => pack.name)),
    judge: async (command: string, cwd = String(payload['cwd'])) =>
      judge((await guards?.()) ?? members, { ...payload, cwd }, command, {
        ...setting,
        options: view,
      }),
    ...setting,
  };

  const withoutSecrets = (verdict: Verdict): Verdict => {
    if (verdict.text === '') return verdict;
    const known = knownSecretsOf({ projectDir, env: process.env, ...shared });
    return { ...verdict, text: known.mask(verdict.text) };
  };

  const causes = new Map<string, Step[]>();
  async function outcomeOf(step: Step): Promise<Outcome> {
    const { pack, packDir, installDir = packDir, stage } = step;
    const context = contextFor(pack.name, projectDir, {
      ...shared,
      packDir,
      installDir,
      earlier: [...outcomes],
      defer: (work) => void deferred.push([step, work]),
    });
    try {
      const verdicts = review(await runStep(step, payload, context, view), pack.name).map(
        withoutSecrets,
      );
      return { pack: pack.name, stage, failed: false, verdicts };
    } catch (error) {
      const refusal = step.guards && fieldOf(error, 'refusal');
      if (typeof refusal === 'string')
        return { pack: pack.name, stage, failed: false, verdicts: [deny(refusal)] };
      causes.set(messageOf(error), [...(causes.get(messageOf(error)) ?? []), step]);
      return { pack: pack.name, stage, failed: true, verdicts: [] };
    }
  }
  function failures(): Verdict[] {
    const said = [...causes].flatMap(([cause, steps]) => failureOf(cause, steps, review));
    causes.clear();
    return said.map(withoutSecrets);
  }

  const phases = phasesOf(members, payload).map((phase) => phase.filter(takes));
  for (const phase of phases) {
    outcomes.push(...(await Promise.all(phase.filter((step) => !step.async).map(outcomeOf))));
  }
  const said = [...outcomes.flatMap(({ verdicts }) => verdicts), ...failures()];
  const keys = said.map(keyOf);
  return {
    event,
    verdicts: said.filter((verdict, at) => keys.indexOf(keyOf(verdict)) === at),
    outcomes,
    async finish() {
      const run = async ([{ pack }, work]: [Step, () => unknown]): Promise<Verdict[]> => {
        try {
          await work();
          return [];
        } catch (error) {
          return [withoutSecrets(tellUser(`${pack.name} failed: ${messageOf(error)}`))];
        }
      };
      // Both start at once, so that what the next event must wait for is already under way.
      const started = deferred.splice(0).map(run);
      const late = await Promise.all(
        phases
          .flat()
          .filter((step) => step.async)
          .map(outcomeOf),
      );
      const faults = await Promise.all([...started, ...deferred.map(run)]);
      return [...late.flatMap(({ verdicts }) => verdicts), ...failures(), ...faults.flat()];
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
function failureOf(
  cause: string,
  steps: readonly Step[],
  review: NonNullable<Setting['review']>,
): Verdict[] {
  const namesOf = (guards: boolean): string[] =>
    steps.filter((step) => step.guards === guards).map(({ pack }) => pack.name);
  const [guards, others] = [namesOf(true), namesOf(false)];
  if (guards.length === 0) return [tellUser(`${others.join(', ')} did not run: ${cause}`)];
  return [
    ...review([ask(`${guards.join(', ')} could not check this call: ${cause}`)], guards.join()),
  ];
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
