import { isMarkedForTests, soundsLikeTest, testRunOf, type Scope } from '@hooks/targets';
import type { Action, Use } from '../policy.ts';

/** Tests may do anything to their database, but most leave it alone, so only production matters. */
export async function testUse(scope: Scope): Promise<Use> {
  const { targets: all, wipedBy } = await testRunOf(scope);
  // A database that the tests' own setup names is there to be emptied.
  const action: Action =
    wipedBy && !all.every(isMarkedForTests)
      ? { effect: 'destroy', label: `${wipedBy} in the tests` }
      : { effect: 'test', label: 'Running the tests', isRepeatable: true };
  const targets = all.filter(
    ({ database = '' }) => !soundsLikeTest(database.replace(/^.*[\\/]/, '')),
  );
  return { tool: '', actions: [action], targets };
}
