import { existsSync } from 'node:fs';
import type { Context } from '@hooks/core';
import { describeTarget, testDatabasesOf } from '@hooks/targets';
import type { Check } from '../checks.ts';

type Database = Awaited<ReturnType<typeof testDatabasesOf>>[number];

/** Why a check must not run, if it must not. */
export async function refusalOf(
  { command, dir, trusted }: Check,
  context: Context,
): Promise<string | undefined> {
  if (!existsSync(dir)) return 'Its folder does not exist.';
  for (const database of await testDatabasesOf({ command, cwd: dir }, context)) {
    const risk = riskOf(database);
    if (risk === undefined) continue;
    const remedy =
      'Give them a database of their own, or list this one in the "disposable" option of guard-migrations.';
    return `The tests would ${risk}: ${describeTarget(database.target)}. ${remedy}`;
  }
  const objection = trusted ? undefined : await context.judge(command, dir);
  return objection && `${objection}\nTo run it all the same, list it in "checks".`;
}

function riskOf({ tier, isMarkedForTests, wipedBy }: Database): string | undefined {
  if (tier === 'production') return 'reach a production database';
  if (isMarkedForTests) return undefined;
  if (tier === 'remote') return 'reach a remote database that is not marked for tests';
  return wipedBy && `empty, with ${wipedBy}, a database that is not marked for tests`;
}
