import { readCode } from '../config/code.ts';
import { at, textOf, type Value } from '@hooks/shell/code';
import { targetsOf } from './connection.ts';
import type { Scope } from '../scope.ts';
import { inEnvironment, type Target } from './target.ts';

const CACHE = 'bootstrap/cache/config.php';

/** The database of a Laravel app, given the values of `--env` and `--database`. */
export async function laravelTargets(
  scope: Scope,
  env?: string,
  database?: string,
): Promise<Target[]> {
  const asked = env ?? scope.variable('APP_ENV')?.text;
  // With a cached config no .env file is read, and a missing .env.testing falls back to .env.
  const cached = await readCode(scope, CACHE, 'php');
  if (!cached) scope.load([scope.find(asked && `.env.${asked}`) ?? '.env']);
  const config = at(cached, 'database') ?? (await readCode(scope, 'config/database.php', 'php'));
  const chosen = database ?? textOf(at(config, 'default') ?? scope.variable('DB_CONNECTION'));
  const connection = at(config, 'connections', chosen ?? '') ?? stockConnection(scope, chosen);
  const own = textOf(at(cached, 'app', 'env') ?? scope.variable('APP_ENV'));
  const names = [database, asked === own ? undefined : asked].filter((each) => each !== undefined);
  return inEnvironment(own, targetsOf(connection)).map((target) => ({ ...target, names }));
}

/** What the framework's own config/database.php says. */
function stockConnection(scope: Scope, driver: string | undefined): Value {
  const isSqlite = driver ? driver === 'sqlite' : !scope.variable('DB_HOST');
  const file =
    isSqlite && scope.dir
      ? { text: 'database/database.sqlite', from: "Laravel's default" }
      : undefined;
  return new Map([
    ['url', scope.variable('DB_URL')],
    ['host', isSqlite ? undefined : scope.variable('DB_HOST')],
    ['port', scope.variable('DB_PORT')],
    ['driver', scope.variable('DB_CONNECTION')],
    ['database', scope.variable('DB_DATABASE') ?? file],
  ]);
}
