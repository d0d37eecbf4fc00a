import { word } from '@hooks/shell';
import {
  at,
  concat,
  inEnvironment,
  readData,
  targetsOf,
  textOf,
  type Found,
  type Scope,
  type Value,
} from '@hooks/targets';
import { sqlOf } from '../queries/input.ts';
import type { Tool } from '../tool.ts';

/** Symfony accepts a prefix of each part, as in `d:f:l`. */
const COMMANDS = [
  ...['migrate', 'execute', 'version', 'rollup'].map((name) => `doctrine:migrations:${name}`),
  ...['create', 'update', 'drop'].map((name) => `doctrine:schema:${name}`),
  ...['database:create', 'database:drop', 'fixtures:load', 'query:sql'].map(
    (name) => `doctrine:${name}`,
  ),
  'dbal:run-sql',
];

export default {
  name: 'console',
  valued: '-e --env --em -c --connection --conn',
  normalise: (args) => args.map((arg) => word(spelledOut(arg.text), arg)),
  read: ['--dry-run'],
  destroy: ['doctrine:(database|schema):drop --force|-f', 'doctrine:migrations:migrate first|0'],
  rollback: ['doctrine:migrations:migrate prev|current-\\d+', 'doctrine:migrations:execute --down'],
  apply: [
    'doctrine:migrations:(migrate|execute|version|rollup)',
    'doctrine:schema:update --force|-f',
    'doctrine:database:create',
  ],
  commands: 'doctrine:.+',
  others: [
    'doctrine:m\\w*:(current|diff|dump-schema|generate|latest|list|status|up-to-date)',
    'doctrine:(schema|database|fixtures|query):(create|update|drop|validate|load|sql)',
    'doctrine:(cache|mapping|generate):.+|doctrine:ensure-production-settings',
  ],
  actions(call) {
    const [command, ...operands] = call.words;
    if (command === 'doctrine:query:sql' || command === 'dbal:run-sql')
      return sqlOf(call, { operands });
    if (command === 'doctrine:schema:create' && !call.has('--dump-sql'))
      return [{ effect: 'apply', label: command }];
    if (command !== 'doctrine:fixtures:load' || call.has('--dry-run')) return [];
    return [{ effect: call.has('--append') ? 'apply' : 'destroy', label: command }];
  },
  async targets({ scope, flag }) {
    scope.enterProject('bin/console');
    const environment = flag('-e --env')?.text ?? environmentOf(scope);
    const local = environment === 'test' ? [] : ['.env.local'];
    scope.load([`.env.${environment}.local`, `.env.${environment}`, ...local, '.env']);
    const template = { fill: (found: Found): Value => withVariables(found, scope) };
    const config = await readData(scope, 'config/packages/doctrine.yaml', template);
    const own = await readData(scope, `config/packages/${environment}/doctrine.yaml`, template);
    const layers = [at(config, `when@${environment}`), own, config].map((each) =>
      at(each, 'doctrine', 'dbal'),
    );
    const name =
      textOf(flag('-c --connection --conn --em') ?? at(layers[2], 'default_connection')) ??
      'default';
    const setting = (key: string): Value =>
      layers.map((dbal) => at(at(dbal, 'connections', name) ?? dbal, key)).find(Boolean);
    const connection = config
      ? new Map(['url', 'host', 'dbname'].map((key) => [key, setting(key)]))
      : scope.variable('DATABASE_URL');
    const suffix = config
      ? (textOf(setting('dbname_suffix')) ?? '')
      : environment === 'test'
        ? '_test'
        : '';
    return inEnvironment(environment, targetsOf(connection)).map((target) => {
      // The suffix does not apply to SQLite's files.
      return target.host && target.database
        ? { ...target, database: target.database + suffix }
        : target;
    });
  },
} satisfies Tool;

function spelledOut(text: string): string {
  const parts = text.split(':');
  const fits = (command: string[]): boolean =>
    command.length === parts.length &&
    command.every((part, index) => part.startsWith(parts[index] || ' '));
  return COMMANDS.find((command) => fits(command.split(':'))) ?? text;
}

function environmentOf(scope: Scope): string {
  scope.load(['.env.local', '.env'], { only: /^APP_ENV$/ });
  return scope.variable('APP_ENV')?.text ?? 'dev';
}

/** `%env(resolve:DATABASE_URL)%` */
function withVariables({ text, from }: Found, scope: Scope): Value {
  const pieces = text.split(/%env\((?:[\w.]*:)*(\w+)\)%/).flatMap((piece, index) => {
    if (index % 2 === 1) return scope.variable(piece) ?? [];
    return piece ? { text: piece, from } : [];
  });
  return pieces.length > 0 ? concat(pieces) : undefined;
}
