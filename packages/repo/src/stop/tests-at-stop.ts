import { idOf, isWaitingForAgents, type StopEvent } from './stop-event.ts';
import { readNote } from './board.ts';
import { lastTests, type TestResult } from './test-result.ts';
import { waitFor } from './wait.ts';

/** For a pack that is no stage: waits for the test stage, and gives what it recorded at this Stop. */
export async function testsAtStop(input: StopEvent): Promise<TestResult | undefined> {
  const { session_id: session, prompt_id: turn } = input;
  if (isWaitingForAgents(input) || !readNote(session, 'test', 'enrolment')) return undefined;
  const since = Date.now();
  const waiter = {
    session,
    stop: idOf(input),
    turn,
    previousTurn: undefined,
    enrolledAt: since,
    after: 0,
    since,
  };
  if ((await waitFor('test', waiter)).ending !== 'done') return undefined;
  const result = lastTests(session);
  return result && result.at >= (readNote(session, 'test', 'post')?.startedAt ?? 0)
    ? result
    : undefined;
}
