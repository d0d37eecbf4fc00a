import { readCode } from '../config/code.ts';
import { at, textOf, type Value } from '../config/value.ts';
import { targetsOf } from '../target/connection.ts';
import type { Scope } from '../target/scope.ts';
import { inEnvironment, type Tool } from '../tool.ts';

const DESTROYS = 'migrate:(fresh|refresh|reset)|db:wipe';
const CACHE = 'bootstrap/cache/config.php';

export default {
  name: 'artisan',
  valued: '--env --database --execute --path --class --seeder',
  read: ['--pretend'],
  destroy: [DESTROYS],
  rollback: ['migrate:rollback'],
  apply: ['migrate|db:seed'],
  actions({ words, flag }) {
    const code = words[0] === 'tinker' ? (flag('--execute')?.text ?? '') : '';
    const destroys = new RegExp(
      `call\\(\\s*["'](${DESTROYS})|(?:::|->)(?:truncate|drop\\w*)\\(|\\(\\s*["'](?:DROP|TRUNCATE) `,
      'i',
    );
    if (destroys.test(code)) return [{ effect: 'destroy', label: 'tinker' }];
    const writes =
      /call\(\s*["'](?:migrate["' ]|db:seed)|(?:::|->)(?:delete|update|insert|create|save)\(/;
    return writes.test(code) ? [{ effect: 'apply', label: 'tinker' }] : [];
  },
  targets({ scope, flag, invocation: { name, args } }) {
    const script = [name, ...args].find(({ text }) => text.endsWith('artisan'))?.text;
    if (script && scope.find(script)) scope.enter(`${script}/..`);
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
