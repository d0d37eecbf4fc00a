import { isAlive, isRecord } from '@hooks/core';
import { noActivity, type Tidying } from '../changes/activity.ts';
import {
  agentChanges,
  catchUp,
  changesIn,
  type ChangedFile,
  type Changes,
} from '../changes/changes.ts';
import { readLedger, writeLedger, type Ledger } from '../changes/ledger.ts';
import { emptyLedger, look } from '../changes/look.ts';
import { statsOf } from '../changes/scan.ts';
import { unwitnessedTurn } from '../changes/unwitnessed.ts';
import { workspaceOf, type Project, type Workspace } from '../changes/workspace.ts';
import { ring } from './bell.ts';
import { readNote, STAGES, writeNote, type Post, type Stage } from './board.ts';
import { idOf, isWaitingForAgents, type StopEvent } from './stop-event.ts';
import { unfinishedTidying, waitFor, type Ending, type Waiter } from './wait.ts';

export interface Stop extends Changes {
  readonly sessionId: string;
  /** The prompt that this Stop answers. */
  readonly turn: string | undefined;
  /** When the agent's latest change was found. It stays the same until the agent changes something. */
  readonly workedAt: number;
  /** The agent changed something, or undid a change, since this stage last finished. */
  readonly hasNewWork: boolean;
  /** The files that it changed in that time. */
  readonly fresh: readonly ChangedFile[];
  /** How the earlier stages ended at this Stop. */
  readonly earlier: Readonly<Partial<Record<Stage, Ending>>>;
  /** One of them keeps the agent working. */
  readonly isSentBack: boolean;
  /** Wraps work that rewrites the agent's files, so that they stay the agent's. */
  readonly rewriting: <Result>(work: () => Promise<Result>) => Promise<Result>;
  /** The changes as they are now. What was written since this Stop began is not the agent's. */
  readonly lookAgain: () => Promise<Changes>;
}

/**
 * For Stop: waits for the earlier stages, finds what the agent changed, and calls `work`.
 * It does nothing while a background subagent is at work, since another Stop follows that.
 */
export async function atStop<Answer>(
  stage: Stage,
  input: StopEvent,
  project: Project,
  work: (stop: Stop) => Answer | Promise<Answer>,
): Promise<Answer | undefined> {
  if (project.dryRun || isWaitingForAgents(input)) return undefined;
  const session = input.session_id;
  const previous = readNote(session, stage, 'post');
  const waiter = waiterFor(stage, input, previous);
  const isRunning =
    previous?.state === 'working' && previous.pid !== process.pid && isAlive(previous.pid);
  // The pack is installed twice.
  if (isRunning && previous.stop === waiter.stop) return undefined;

  const handled = previous?.handled ?? 0;
  const started = { stop: waiter.stop, pid: process.pid, startedAt: waiter.since, handled };
  const post = (fields: Partial<Post>): void =>
    writeNote(session, stage, 'post', { ...started, state: 'working', ...fields });
  post({});
  try {
    const workspace = workspaceOf(input, project);
    const { earlier, isUntouched, isSentBack } = await waitForEarlier(stage, waiter, () =>
      agentChanges(input, project),
    );
    let ledger = await ledgerAtStop(workspace, waiter, {
      isUntouched,
      follows: Object.values(earlier).some((ending) => ending !== 'absent'),
    });
    const lookAgain = async (tidying?: Tidying): Promise<Changes> => {
      ledger = await lookAround(workspace, ledger, tidying);
      return changesIn(workspace, ledger);
    };
    const rewriting = async <Result>(rewrite: () => Promise<Result>): Promise<Result> => {
      const from = Date.now();
      post({ rewritingSince: from });
      try {
        return await rewrite();
      } finally {
        await lookAgain({ from, to: Date.now(), onlyLayout: stage === 'commit' });
        post({});
      }
    };

    const changes = changesIn(workspace, ledger);
    const { workedAt } = ledger;
    const hasNewWork = workedAt > handled;
    const fresh = changes.files.filter(({ changedAt }) => changedAt > handled);
    const facts = {
      sessionId: session,
      turn: waiter.turn,
      workedAt,
      hasNewWork,
      fresh,
      earlier,
      isSentBack,
    };
    const answer = await work({ ...changes, ...facts, rewriting, lookAgain: () => lookAgain() });
    // Without a transcript, files that the tests wrote would pass for the agent's at the next Stop.
    if (stage === 'test' && hasNewWork && unwitnessedTurn(workspace.transcript, ledger))
      await lookAgain();
    post({
      state: 'done',
      endedAt: Date.now(),
      handled: Math.max(handled, ledger.workedAt),
      idle: !hasNewWork,
      sentBack: [answer].flat().some((each) => isRecord(each) && each['kind'] === 'keepWorking'),
    });
    return answer;
  } catch (error) {
    post({ state: 'failed', endedAt: Date.now() });
    throw error;
  } finally {
    ring(session);
  }
}

async function waitForEarlier(
  stage: Stage,
  waiter: Waiter,
  peek: () => Promise<Changes>,
): Promise<Pick<Stop, 'earlier' | 'isSentBack'> & { isUntouched: boolean }> {
  const stages = STAGES.slice(0, STAGES.indexOf(stage));
  // Packs that were installed during this turn have not enrolled. They are worth a wait if there is work.
  const expectsStrangers =
    stages.length > 0 && !waiter.isEnrolled && (await peek()).files.length > 0;
  const earlier: Partial<Record<Stage, Ending>> = {};
  let [isUntouched, isSentBack] = [true, false];
  for (const other of stages) {
    const { ending, post } = await waitFor(other, { ...waiter, expectsStrangers });
    earlier[other] = ending;
    isUntouched &&= ending === 'absent' || post?.idle === true;
    isSentBack ||= post?.sentBack === true;
  }
  return { earlier, isUntouched, isSentBack };
}

function waiterFor(stage: Stage, input: StopEvent, previous: Post | undefined): Waiter {
  const enrolment = readNote(input.session_id, stage, 'enrolment');
  const since = Date.now();
  return {
    session: input.session_id,
    stop: idOf(input),
    turn: enrolment?.turn ?? input.prompt_id,
    previousTurn: enrolment?.previousTurn,
    isEnrolled: enrolment !== undefined,
    enrolledAt: enrolment?.at ?? since,
    after: previous?.endedAt ?? 0,
    since,
  };
}

async function ledgerAtStop(
  workspace: Workspace,
  { stop, turn, enrolledAt }: Waiter,
  { isUntouched, follows }: { isUntouched: boolean; follows: boolean },
): Promise<Ledger> {
  const stored = readLedger(workspace);
  if (follows && stored?.stop === stop) {
    return isUntouched
      ? stored
      : lookAround(workspace, stored, unfinishedTidying(workspace.sessionId));
  }
  // A worktree that was made during this turn needs no baseline.
  const isNew = (statsOf(workspace.checkout?.gitDir ?? '')?.birthtimeMs ?? 0) > enrolledAt;
  const start = isNew ? enrolledAt : 0;
  const before = stored ?? { ...emptyLedger(workspace, start), promptAt: start };
  const isBlind = stored ? stored.turn !== turn : !isNew;
  const caughtUp = await catchUp(workspace, before, { isBlind });
  if (caughtUp === before) return before;
  const ledger = { ...caughtUp, stop, turn };
  writeLedger(workspace, ledger);
  return ledger;
}

/** A look during a Stop, while the agent itself does nothing. */
async function lookAround(
  workspace: Workspace,
  before: Ledger,
  tidying: Tidying | undefined,
): Promise<Ledger> {
  const ledger = await look(workspace, before, {
    activity: () => ({ ...noActivity(before.background), tidying }),
  });
  writeLedger(workspace, ledger);
  return ledger;
}
