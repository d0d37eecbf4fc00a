import { inEnvironment, railsTargets, type Found } from '@hooks/targets';
import { consoleActions } from '../queries/app-code.ts';
import { fileOrText, inputOf, sqlOf } from '../queries/input.ts';
import type { Call, Tool } from '../tool.ts';

/** A task may end in the name of one of several databases. */
const NAMED = '(:\\w+)?';

export default {
  name: 'rails',
  valued: '-e --environment',
  tasks: true,
  normalise: (args) => (/^(?:g|generate)$/.test(args[0]?.text ?? '') ? [] : args),
  read: ['db:migrate:status(:\\w+)?', '-[TDn]|--tasks|--describe|--dry-run'],
  destroy: [
    `db:(drop|reset|purge|truncate_all|migrate:reset|seed:replant|(schema|structure):load|fixtures:load|setup)${NAMED}`,
  ],
  rollback: [`db:(rollback|migrate:(down|redo))${NAMED}`],
  apply: [`db:(migrate|migrate:up|create|prepare|seed)${NAMED}`, '\\w+:migrate'],
  commands: 'db:.+',
  others: [
    'db:(version|charset|collation|fixtures:identify|check_protected_environments|(schema|structure):dump|schema:cache:\\w+|test:\\w+|abort_if_pending_migrations|system:change|encryption:init)(:\\w+)?',
  ],
  async actions(call) {
    const { words } = call;
    const [command = '', ...rest] = words;
    if (/^db(?:console)?$/.test(command)) return sqlOf(call);
    if (/^(?:r|runner|c|console)$/.test(command))
      return consoleActions(
        [...rest.map((each) => fileOrText(call, each)), ...(await inputOf(call))],
        'runner',
      );
    if (words.includes('db:migrate') && variableOf(call, 'VERSION')?.text === '0')
      return [{ effect: 'destroy', label: 'db:migrate VERSION=0' }];
    // Only in the test environment does DATABASE_URL replace the test database.
    const label = words.find((task) => /^db:test:(?:prepare|purge|load)/.test(task));
    const isRedirected =
      variableOf(call, 'RAILS_ENV')?.text === 'test' && variableOf(call, 'DATABASE_URL');
    return label && isRedirected ? [{ effect: 'destroy', label }] : [];
  },
  async targets(call) {
    const { scope, flag, words } = call;
    const environment = (
      flag('-e --environment') ??
      variableOf(call, 'RAILS_ENV') ??
      variableOf(call, 'RACK_ENV')
    )?.text;
    const others = words.some((task) => /^db:(?:drop|purge):all$/.test(task))
      ? ['development']
      : [];
    const targets = await railsTargets(scope, [environment ?? 'development', ...others], (name) =>
      variableOf(call, name),
    );
    return inEnvironment(environment, targets);
  },
} satisfies Tool;

/** Rake takes `NAME=value` among its tasks. */
function variableOf({ words, scope }: Call, name: string): Found | undefined {
  const given = words.findLast((word) => word.startsWith(`${name}=`));
  return given
    ? { text: given.slice(name.length + 1), from: `${name} in the command` }
    : scope.variable(name);
}
