// For packs that run at Stop but are no stage.
import { agentChanges, type Changes } from '../changes/changes.ts';
import type { Project } from '../changes/workspace.ts';
import { readNote, STAGES } from './board.ts';
import { idOf, isWaitingForAgents, type StopEvent } from './stop-event.ts';
import { lastTests, type TestResult } from './test-result.ts';
import { waitFor, type Waiter } from './wait.ts';

/** A stage looks at the folder before it does anything slow. */
const LOOK_MS = 2000;

/** `agentChanges`, once the first stage has run the `git status` that both would need. */
export async function changesAtStop(input: StopEvent, project: Project): Promise<Changes> {
  const waiter = { ...onlooker(input), patienceMs: LOOK_MS };
  for (const stage of isWaitingForAgents(input) ? [] : STAGES) {
    if ((await waitFor(stage, waiter)).ending !== 'absent') break;
  }
  return agentChanges(input, project);
}

/** Waits for the test stage, and gives what it recorded at this Stop. */
export async function testsAtStop(input: StopEvent): Promise<TestResult | undefined> {
  const { session_id: session } = input;
  if (isWaitingForAgents(input) || !readNote(session, 'test', 'enrolment')) return undefined;
  if ((await waitFor('test', onlooker(input))).ending !== 'done') return undefined;
  const result = lastTests(session);
  return result && result.at >= (readNote(session, 'test', 'post')?.startedAt ?? 0)
    ? result
    : undefined;
}

function onlooker(input: StopEvent): Waiter {
  const since = Date.now();
  return {
    session: input.session_id,
    stop: idOf(input),
    turn: input.prompt_id,
    previousTurn: undefined,
    enrolledAt: since,
    after: 0,
    since,
  };
}
