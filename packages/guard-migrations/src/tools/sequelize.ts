import { at, configured, inEnvironment, readJavaScript, targetsOf, textOf } from '@hooks/targets';
import type { Tool } from '../tool.ts';

export default {
  name: 'sequelize',
  valued: '--env --url --config --options-path --migrations-path --seeders-path --name --to --seed',
  destroy: ['db:drop', 'db:(migrate|seed):undo:all'],
  rollback: ['db:(migrate|seed):undo'],
  apply: ['db:(migrate|create|seed|seed:all)'],
  commands: 'db:.+',
  others: ['db:migrate:status'],
  async targets({ scope, flag }) {
    const defaults = await readJavaScript(scope, flag('--options-path')?.text ?? '.sequelizerc');
    const environment = textOf(flag('--env') ?? at(defaults, 'env') ?? scope.variable('NODE_ENV'));
    const url = flag('--url') ?? at(defaults, 'url');
    if (url) return inEnvironment(environment, targetsOf(url));
    const file = textOf(flag('--config') ?? at(defaults, 'config'));
    const config = await readJavaScript(
      scope,
      file ?? scope.find('config/config.json', 'config/config.js'),
    );
    const section = at(config, environment ?? 'development') ?? config;
    const variable = config ? textOf(at(section, 'use_env_variable')) : 'DATABASE_URL';
    return inEnvironment(
      environment,
      configured(scope, variable ? scope.variable(variable) : section),
    );
  },
} satisfies Tool;
