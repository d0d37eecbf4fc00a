import { dockerCall, inlineCodeOf, type Invocation } from '@hooks/shell';
import { testRunnerOf } from '@hooks/targets/runners';
import { launchOf } from './launch.ts';
import { ownMigrations } from './own-scripts.ts';

/** How a program may reach a database. `tool` includes a project's own migration script. */
export type Way = 'tool' | 'tests' | 'code' | 'volume';

/** Code without one of these words reaches no database. */
const MENTIONS_DATABASE =
  /(?<![a-z])(?:pg|pdo|db)(?![a-z])|sql|postgres|psycopg|asyncpg|maria|mongo|redis|prisma|knex|drizzle|sequel|typeorm|django|database|models/i;

/** The programs of a command line that may reach a database, as far as their own words tell. */
export async function usersIn(reading: readonly Invocation[]): Promise<Map<Invocation, Way>> {
  const wrappers = new Set(
    reading.flatMap(({ via }) => via.map((step) => step.flags && step.invocation)),
  );
  const known = reading.filter((each) => launchOf(each) && !wrappers.has(each));
  const tools = new Set([...known, ...ownMigrations(reading, known)]);
  const users = new Map<Invocation, Way>();
  for (const each of reading) {
    const { compose, verb } = dockerCall(each) ?? {};
    if (verb === (compose ? 'down' : 'volume')) users.set(each, 'volume');
    else if (testRunnerOf(each) && !wrappers.has(each)) users.set(each, 'tests');
    else if (tools.has(each)) users.set(each, 'tool');
    else if (MENTIONS_DATABASE.test((await inlineCodeOf(each))?.text ?? ''))
      users.set(each, 'code');
  }
  return users;
}
