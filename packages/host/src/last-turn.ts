import {
  findProjectDir,
  hashOf,
  readState,
  shorten,
  writeState,
  type Outcome,
  type Stage,
} from '@hooks/core';
import { safeText, type Payload } from '@hooks/core/runtime';
import { isObjection } from './approvals/review.ts';
import { hostDir } from './places.ts';

const FORMAT = 1;
const MOST_STOPPED = 50;

/** How the latest turn in a project went, for `status`. */
export interface LastTurn {
  readonly id: string;
  readonly at: string;
  readonly hasEnded: boolean;
  readonly stages: readonly {
    pack: string;
    stage: Stage;
    outcome: 'passed' | 'failed' | 'skipped';
    text: string;
  }[];
  readonly stopped: readonly { pack: string; verdict: 'ask' | 'deny'; reason: string }[];
}

export function lastTurn(projectDir: string): LastTurn | undefined {
  return readState(fileOf(projectDir), FORMAT);
}

export function recordTurn(
  projectDir: string,
  payload: Payload,
  outcomes: readonly Outcome[],
): void {
  const event = payload['hook_event_name'];
  const stopped = outcomes.flatMap(({ pack, verdicts }) =>
    verdicts
      .filter(isObjection)
      .map(({ kind, text }) => ({ pack, verdict: kind, reason: headOf(text) })),
  );
  if (event !== 'Stop' && event !== 'UserPromptSubmit' && stopped.length === 0) return;
  const id = String(payload['prompt_id'] ?? payload['session_id']);
  const stored = event === 'UserPromptSubmit' ? undefined : lastTurn(projectDir);
  const before = stored?.id === id ? stored : undefined;
  const stages = outcomes.flatMap(stageOf);
  // A later Stop of the turn may find nothing new for a stage.
  const earlier = (before?.stages ?? []).filter(
    ({ pack, outcome }) => outcome !== 'failed' && !stages.some((it) => it.pack === pack),
  );
  const turn: LastTurn = {
    id,
    at: new Date().toISOString(),
    hasEnded:
      event === 'Stop' &&
      !outcomes.some(({ verdicts }) => verdicts.some(({ kind }) => kind === 'keepWorking')),
    stages: event === 'Stop' ? [...earlier, ...stages] : (before?.stages ?? []),
    stopped: [...(before?.stopped ?? []), ...stopped].slice(-MOST_STOPPED),
  };
  writeState(fileOf(projectDir), FORMAT, turn);
}

function stageOf({ pack, stage, failed, verdicts }: Outcome): LastTurn['stages'] {
  if (!stage) return [];
  if (failed) return [{ pack, stage, outcome: 'failed', text: 'it did not run' }];
  const said =
    verdicts.find((verdict) => verdict.kind === 'report') ??
    verdicts.find(({ kind }) => kind === 'keepWorking');
  return said
    ? [
        {
          pack,
          stage,
          outcome: said.kind === 'report' ? said.outcome : 'failed',
          text: headOf(said.text),
        },
      ]
    : [];
}

function headOf(text: string): string {
  return shorten(safeText(text).split('\n')[0] ?? '', 200);
}

function fileOf(projectDir: string): string {
  return hostDir('turns', `${hashOf(findProjectDir(projectDir))}.json`);
}
