import { at, readCode, targetsOf, textOf, type Scope, type Value } from '@hooks/targets';
import { appCodeActions } from '../queries/app-code.ts';
import { inputOf, sqlOf } from '../queries/input.ts';
import { enterFolderOf, inEnvironment, type Tool } from '../tool.ts';

const CACHE = 'bootstrap/cache/config.php';

export default {
  name: 'artisan',
  valued: '--env --database --execute --path --class --seeder',
  read: ['--pretend'],
  destroy: ['migrate:(fresh|refresh|reset)|db:wipe'],
  rollback: ['migrate:rollback'],
  apply: ['(\\w+:)?migrate|db:seed'],
  async actions(call) {
    if (call.words[0] === 'db') return sqlOf(call, { dialect: 'mysql' });
    if (call.words[0] !== 'tinker') return [];
    const code = call.flag('--execute')?.text;
    return appCodeActions(code ? [code] : await inputOf(call), 'tinker');
  },
  targets(call) {
    const { scope, flag } = call;
    enterFolderOf(call, 'artisan');
    const asked = (flag('--env') ?? scope.variable('APP_ENV'))?.text;
    // With a cached config no .env file is read, and a missing .env.testing falls back to .env.
    const cached = readCode(scope, CACHE, 'php');
    if (!cached) scope.load([scope.find(asked && `.env.${asked}`) ?? '.env']);
    const config = at(cached, 'database') ?? readCode(scope, 'config/database.php', 'php');
    const chosen = textOf(
      flag('--database') ?? at(config, 'default') ?? scope.variable('DB_CONNECTION'),
    );
    const connection = at(config, 'connections', chosen ?? '') ?? stockConnection(scope, chosen);
    const own = textOf(at(cached, 'app', 'env') ?? scope.variable('APP_ENV'));
    const names = [flag('--database')?.text, asked === own ? undefined : asked].filter(
      (each) => each !== undefined,
    );
    return inEnvironment(own, targetsOf(connection)).map((target) => ({ ...target, names }));
  },
} satisfies Tool;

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
    ['database', scope.variable('DB_DATABASE') ?? file],
  ]);
}
