import { at, configured, inEnvironment, readJavaScript, scriptsNamed } from '@hooks/targets';
import type { Tool } from '../tool.ts';

export default {
  name: 'knex',
  valued:
    '--env --knexfile --knexpath --cwd --client --connection --migrations-directory --migrations-table-name',
  destroy: ['migrate:rollback --all'],
  rollback: ['migrate:(rollback|down)'],
  apply: ['migrate:(latest|up|to|before|unlock)', 'seed:run'],
  commands: '.+',
  others: ['init|(migrate|seed):make|migrate:(currentVersion|list|status)'],
  async targets({ scope, flag }) {
    scope.enter(flag('--cwd')?.text);
    const file =
      scope.pathOf(flag('--knexfile')?.text) ?? scope.findUp(...scriptsNamed('knexfile'));
    if (file) scope.enter(`${file}/..`);
    const config = await readJavaScript(scope, file);
    const environment = (flag('--env') ?? scope.variable('NODE_ENV'))?.text;
    const section = at(config, environment ?? 'development') ?? config;
    const connection =
      flag('--connection') ?? (config ? at(section, 'connection') : scope.variable('DATABASE_URL'));
    const settings = typeof connection === 'function' ? connection([], new Map()) : connection;
    return inEnvironment(environment, configured(scope, settings));
  },
} satisfies Tool;
