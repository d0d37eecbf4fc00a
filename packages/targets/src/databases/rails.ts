import { readRuby } from '../config/code.ts';
import { readData } from '../config/data.ts';
import { cascadeFor } from '../config/library.ts';
import { at, type Table, type Value } from '@hooks/shell/code';
import { targetsOf } from './connection.ts';
import type { Scope } from '../scope.ts';
import type { Target } from './target.ts';

const CONFIG = 'config/database.yml';

/** The databases of a Rails app in the first environment, which is the current one, and in the others. */
export async function railsTargets(
  scope: Scope,
  [current, ...others]: readonly [string, ...string[]],
): Promise<Target[]> {
  scope.enterProject(CONFIG);
  if (/^\s*gem\s+["']dotenv/m.test(scope.read('Gemfile') ?? '')) scope.load(cascadeFor(current));
  const config = await readConfig(scope);
  const connections = [current, ...others].flatMap((name) =>
    databasesIn(at(config, name)).map(([role, settings]) => {
      const key = role === 'primary' ? 'DATABASE_URL' : `${role.toUpperCase()}_DATABASE_URL`;
      const url = settings.get('url') ?? (name === current ? scope.variable(key) : undefined);
      return new Map(settings).set('url', url);
    }),
  );
  return targetsOf(connections);
}

function databasesIn(section: Value): [string, Table][] {
  if (!(section instanceof Map)) return [['primary', new Map()]];
  const roles = [...section].filter((entry): entry is [string, Table] => entry[1] instanceof Map);
  if (roles.length < section.size) return [['primary', section]];
  return roles.filter(
    ([, each]) => each.get('replica') !== true && each.get('database_tasks') !== false,
  );
}

/** Each ERB tag gives way to a marker while the YAML is parsed, since its result may not be valid there. */
function readConfig(scope: Scope): Promise<Value> {
  const tags: string[] = [];
  return readData(scope, CONFIG, {
    prepare: (text) =>
      text.replace(/<%(=?)([^]*?)-?%>/g, (_, prints: string, code: string) =>
        prints ? `ERB${tags.push(code) - 1}ERB` : '',
      ),
    placeholders: [/ERB(\d+)ERB/, (tag) => readRuby(scope, CONFIG, tags[Number(tag)] ?? '')],
  });
}
