import type { Context, Pack } from '@hooks/core';
import { loadOptions } from '@hooks/core/runtime';
import { readCommand } from '@hooks/shell/node';
import type { DatabaseOptions } from '../databases/options.ts';
import { placeTarget } from '../databases/place.ts';
import { scopeOf } from '../scope-of.ts';
import type { Target } from '../databases/target.ts';
import type { Tier } from '../tier.ts';
import { testRunnerOf } from './runners.ts';
import { isMarkedForTests, testRunOf } from './test-run.ts';

const GUARD_MIGRATIONS: Pack<DatabaseOptions> = {
  name: 'guard-migrations',
  summary: '',
  onError: 'ask',
  options: async () => ({ options: (await import('../databases/options.ts')).databaseOptions }),
};

export interface TestDatabase {
  readonly target: Target;
  readonly tier: Tier;
  /** Its name, the tests' own setup or the user's options set it aside for tests. */
  readonly isMarkedForTests: boolean;
  /** What empties it before the tests, such as `RefreshDatabase`. */
  readonly wipedBy: string | undefined;
}

/** The databases that a test command would reach, by guard-migrations' options whether or not it is on. */
export async function testDatabasesOf(
  { command, cwd }: { readonly command: string; readonly cwd: string },
  { env, projectDir }: Pick<Context, 'env' | 'projectDir'>,
): Promise<TestDatabase[]> {
  const reading = await readCommand(command, cwd, env);
  const runners = reading.filter(testRunnerOf);
  const { options } = await loadOptions(GUARD_MIGRATIONS, projectDir);
  const databases: TestDatabase[] = [];
  for (const invocation of runners.length > 0 ? runners : reading.slice(-1)) {
    const scope = await scopeOf(invocation, reading, projectDir);
    const { targets, wipedBy } = await testRunOf(scope);
    for (const found of targets) {
      const { target, tier } = await placeTarget(found, scope, options);
      const isMarked = tier === 'test' || isMarkedForTests(target);
      databases.push({ target, tier, isMarkedForTests: isMarked, wipedBy });
    }
  }
  return databases;
}
