import {
  at,
  cascadeFor,
  concat,
  readData,
  readExpression,
  targetsOf,
  type Found,
  type Scope,
  type Table,
  type Value,
} from '@hooks/targets';
import { appCodeActions } from '../queries/app-code.ts';
import { inputOf, sqlOf } from '../queries/input.ts';
import { inEnvironment, type Call, type Tool } from '../tool.ts';

const CONFIG = 'config/database.yml';

/** A task may end in the name of one of several databases. */
const NAMED = '(:\\w+)?';

export default {
  name: 'rails',
  valued: '-e --environment',
  tasks: true,
  normalise: (args) => (/^(?:g|generate)$/.test(args[0]?.text ?? '') ? [] : args),
  read: ['db:migrate:status(:\\w+)?', '-[TDn]|--tasks|--describe|--dry-run'],
  destroy: [
    `db:(drop|reset|purge|truncate_all|migrate:reset|seed:replant|(schema|structure):load|setup)${NAMED}`,
  ],
  rollback: [`db:(rollback|migrate:(down|redo))${NAMED}`],
  apply: [`db:(migrate|migrate:up|create|prepare|seed|fixtures:load)${NAMED}`, '\\w+:migrate'],
  async actions(call) {
    const { words } = call;
    const [command = '', ...rest] = words;
    if (/^db(?:console)?$/.test(command)) return sqlOf(call);
    if (/^(?:r|runner|c|console)$/.test(command))
      return appCodeActions([...rest, ...(await inputOf(call))], 'runner');
    if (words.includes('db:migrate') && variableOf(call, 'VERSION')?.text === '0')
      return [{ effect: 'destroy', label: 'db:migrate VERSION=0' }];
    // Only in the test environment does DATABASE_URL replace the test database.
    const label = words.find((task) => /^db:test:(?:prepare|purge|load_schema)$/.test(task));
    const isRedirected =
      variableOf(call, 'RAILS_ENV')?.text === 'test' && variableOf(call, 'DATABASE_URL');
    return label && isRedirected ? [{ effect: 'destroy', label }] : [];
  },
  async targets(call) {
    const { scope, flag, words } = call;
    scope.enterProject(CONFIG);
    const environment = (
      flag('-e --environment') ??
      variableOf(call, 'RAILS_ENV') ??
      variableOf(call, 'RACK_ENV')
    )?.text;
    const current = environment ?? 'development';
    if (/^\s*gem\s+["']dotenv/m.test(scope.read('Gemfile') ?? '')) scope.load(cascadeFor(current));
    const config = await readConfig(scope);
    const sections = words.some((task) => /^db:(?:drop|purge):all$/.test(task))
      ? [current, 'development']
      : [current];
    const connections = sections.flatMap((name) =>
      databasesIn(at(config, name)).map(([role, settings]) => {
        const variable = role === 'primary' ? 'DATABASE_URL' : `${role.toUpperCase()}_DATABASE_URL`;
        const url =
          settings.get('url') ?? (name === current ? variableOf(call, variable) : undefined);
        return new Map(settings).set('url', url);
      }),
    );
    return inEnvironment(environment, targetsOf(connections));
  },
} satisfies Tool;

/** Rake takes `NAME=value` among its tasks. */
function variableOf({ words, scope }: Call, name: string): Found | undefined {
  const given = words.findLast((word) => word.startsWith(`${name}=`));
  return given
    ? { text: given.slice(name.length + 1), from: `${name} in the command` }
    : scope.variable(name);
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
    fill({ text, from }) {
      const pieces = text.split(/ERB(\d+)ERB/).flatMap((piece, index) => {
        if (index % 2 === 0) return piece ? [{ text: piece, from }] : [];
        return readExpression(scope, CONFIG, tags[Number(piece)] ?? '', 'ruby') ?? [];
      });
      return pieces.length > 0 ? concat(pieces) : undefined;
    },
  });
}
