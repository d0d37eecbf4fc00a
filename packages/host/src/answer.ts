import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  attempt,
  findProjectDir,
  isSkipped,
  pathWithin,
  type Outcome,
  type Verdict,
} from '@hooks/core';
import {
  dispatch,
  isBackground,
  isEnabled,
  isWarmStop,
  LAUNCHER_FILE,
  optionsView,
  type OptionsView,
  type Payload,
  type Reply,
} from '@hooks/core/runtime';
import type { Agent, HostEvent } from './agents/agent.ts';
import { environmentOf } from './agents/environment.ts';
import { reviewOf } from './approvals/review.ts';
import { noteRun } from './approvals/store.ts';
import { usersOnly } from './approvals/users-only.ts';
import { recordTurn } from './last-turn.ts';
import type { Installed } from './packs/installed.ts';
import { load, loadFor } from './packs/load.ts';
import { relayDir } from './places.ts';
import { shellWord } from './shell-word.ts';

export interface Occasion {
  readonly agent: Agent;
  readonly projectDir: string;
  readonly launcherDir: string;
  readonly signal: AbortSignal;
  readonly dryRun: boolean;
  /** Stands in for the team's options while git has them. */
  readonly keptOptions?: string | undefined;
  /** Judges a call as if `allow` had not been used for it. */
  readonly ignoresAllowances?: boolean;
  /** For a pack that runs alone: those installed beside it, whose guards answer `context.judge`. */
  readonly others?: () => Promise<readonly Installed[]>;
  /** Whether this is the handler that the client does not wait for. Without it, all hooks run. */
  readonly inBackground?: boolean;
}

export interface Answer extends Pick<Reply, 'finish'> {
  readonly verdicts: readonly Verdict[];
  readonly outcomes: readonly Outcome[];
}

/** Has the packs that are on answer the events of one payload. */
export async function answer(
  installed: readonly Installed[],
  events: readonly HostEvent[],
  occasion: Occasion,
): Promise<Answer> {
  const { agent, projectDir, signal, dryRun, inBackground } = occasion;
  const { options, on, running } = packsOn(installed, occasion);
  const guards = on.filter(({ onError }) => onError === 'ask');
  const answers: Answer[] = [];
  for (const { payload, forGuards, isImplied } of events) {
    const event = String(payload['hook_event_name']);
    const members = loadFor(forGuards ? guards : on, payload);
    const isCall = event === 'PreToolUse';
    if (isCall && guards.length > 0) members.push({ pack: usersOnly, packDir: '' });
    const program = (): string => programFor(occasion);
    const terms = { agent, projectDir, options, program, dryRun, isImplied };
    const { review, close } = reviewOf(payload, terms);
    const dispatched = await dispatch(members, payload, {
      agent: agent.name,
      env: environmentOf(agent),
      projectDir,
      signal,
      dryRun,
      running,
      options,
      guards: async () =>
        ((await occasion.others?.()) ?? guards)
          .filter((pack) => pack.onError === 'ask' && !isSkipped(pack.name))
          .map(load),
      ...(isCall && !occasion.ignoresAllowances && { review }),
      takes: (step) =>
        (!forGuards || !step.isService) &&
        (inBackground ?? isBackground(event, step)) === isBackground(event, step),
    });
    answers.push({
      ...dispatched,
      verdicts: [...dispatched.verdicts, ...(isCall ? await close() : [])],
    });
    if (dryRun || inBackground) continue;
    if (event.startsWith('PostToolUse')) attempt(() => noteRun(payload));
    if (members.length > 0) attempt(() => recordTurn(projectDir, payload, dispatched.outcomes));
  }
  return {
    verdicts: answers.flatMap(({ verdicts }) => verdicts),
    outcomes: answers.flatMap(({ outcomes }) => outcomes),
    finish: async () => (await Promise.all(answers.map(({ finish }) => finish()))).flat(),
  };
}

/** Whether the worker may answer a Stop. One with work to do needs a process of its own. */
export function staysWarm(
  installed: readonly Installed[],
  payload: Payload,
  occasion: Occasion,
): Promise<boolean> {
  const { projectDir, signal } = occasion;
  const { on, running } = packsOn(installed, occasion);
  return isWarmStop(loadFor(on, payload), payload, { projectDir, running, signal });
}

function packsOn(
  installed: readonly Installed[],
  { projectDir, keptOptions }: Occasion,
): { options: OptionsView; on: Installed[]; running: Set<string> } {
  const options = optionsView(projectDir, keptOptions);
  const on = installed.filter((pack) => !isSkipped(pack.name) && isEnabled(pack, options));
  return { options, on, running: new Set(on.flatMap(({ name, services }) => [name, ...services])) };
}

/** The project that a payload is about. Unlike its `cwd`, it does not follow a `cd`. */
export function projectOf(
  { cwd }: Payload,
  { config }: Agent,
  named = process.env['CLAUDE_PROJECT_DIR'],
): string {
  const dir = named || (typeof cwd === 'string' ? cwd : process.cwd());
  // These agents only say where they were started.
  return config ? findProjectDir(dir) : dir;
}

/** As the user types it at the top of the project. */
function programFor({ launcherDir, projectDir }: Occasion): string {
  const file = join(existsSync(launcherDir) ? launcherDir : relayDir(), LAUNCHER_FILE);
  const path = pathWithin(projectDir, file) ?? file.replaceAll('\\', '/');
  return `node ${shellWord(path)}`;
}
