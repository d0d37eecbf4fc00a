import { inEnvironment, railsTargets, type Call } from '@hooks/targets';
import { consoleOf, sqlOf } from '../queries/input.ts';
import type { Tool } from '../tool.ts';

/** A task may end in the name of one of several databases. */
const NAMED = '(:\\w+)?';

export const rails: Tool = {
  name: 'rails',
  valued: '-e --environment',
  tasks: true,
  normalise: (args) => (/^(?:g|generate)$/.test(args[0]?.text ?? '') ? [] : args),
  read: [`db:migrate:status${NAMED}`, '-[TDn]|--tasks|--describe|--dry-run'],
  destroy: [
    `db:(drop|reset|purge|truncate_all|migrate:reset|seed:replant|(schema|structure|fixtures):load|setup)${NAMED}`,
    ['db:migrate', (call) => variableOf(call, 'VERSION') === '0'],
    // Only in the test environment does DATABASE_URL replace the test database.
    [
      'db:test:(prepare|purge|load)\\S*',
      (call) => variableOf(call, 'RAILS_ENV') === 'test' && variableOf(call, 'DATABASE_URL'),
    ],
  ],
  rollback: [`db:(rollback|migrate:(down|redo))${NAMED}`],
  apply: [`db:(migrate|migrate:up|create|prepare|seed)${NAMED}`, '\\w+:migrate'],
  commands: 'db:.+',
  others: [
    `db:(version|charset|collation|fixtures:identify|check_protected_environments|(schema|structure):dump|schema:cache:\\w+|test:\\w+|abort_if_pending_migrations|system:change|encryption:init)${NAMED}`,
  ],
  actions: { 'db(console)?': sqlOf, 'r|runner|c|console': (call) => consoleOf(call, 'runner') },
  async targets(call) {
    const environment =
      call.text('-e --environment') ??
      variableOf(call, 'RAILS_ENV') ??
      variableOf(call, 'RACK_ENV');
    const others = call.words.some((task) => /^db:(?:drop|purge):all$/.test(task))
      ? ['development']
      : [];
    return inEnvironment(
      environment,
      await railsTargets(call.scope, [environment ?? 'development', ...others]),
    );
  },
};

/** Rake takes `NAME=value` among its tasks, and sets it as a variable. */
function variableOf({ invocation, scope }: Call, name: string): string | undefined {
  for (const arg of invocation.args) {
    const [, key, text = ''] = /^(\w+)=(.*)/s.exec(arg.text) ?? [];
    if (key) scope.loaded.set(key, { text, from: `${key} in the command` });
  }
  return scope.variable(name)?.text;
}
