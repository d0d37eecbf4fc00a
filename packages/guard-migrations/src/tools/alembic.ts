import {
  configured,
  inEnvironment,
  readCode,
  readSettings,
  textOf,
  type Value,
} from '@hooks/targets';
import { pairsOf, type Tool } from '../tool.ts';

const URL_KEY = 'sqlalchemy.url';

export default {
  name: 'alembic',
  valued: '-c --config -n --name -x -m --message --tag',
  read: ['--sql'],
  destroy: ['downgrade base|\\w+@base'],
  rollback: ['downgrade'],
  apply: ['upgrade|stamp'],
  commands: '.+',
  others: ['branches|check|current|edit|heads|history|init|list_templates|merge|revision|show'],
  async targets(call) {
    const { scope, flag } = call;
    const file = (flag('-c --config') ?? scope.variable('ALEMBIC_CONFIG'))?.text ?? 'alembic.ini';
    const section = flag('-n --name')?.text;
    const settings = readSettings(scope, file, 'DEFAULT', section ?? 'alembic');
    const extra = pairsOf(call, '-x');
    let url: Value = settings.get(URL_KEY);
    const replace = (value: Value): undefined => void (url = value ?? url);
    // An engine that an imported module makes gives way to the one that env.py makes later.
    let connected: Value;
    const connect = (value: Value): undefined => void (connected = value ?? url);
    const scripts = settings
      .get('script_location')
      ?.text.replace('%(here)s', () => scope.pathOf(`${file}/..`) ?? '.');
    await readCode(
      scope,
      scope.find(`${scripts}/env.py`, 'alembic/env.py', 'migrations/env.py'),
      'python',
      {
        onAssign: (key, value) => key === URL_KEY && replace(value),
        calls: {
          set_main_option: ([key, value]) => (textOf(key) === URL_KEY ? replace(value) : undefined),
          set_section_option: ([, key, value]) =>
            textOf(key) === URL_KEY ? replace(value) : undefined,
          get_main_option: ([key]) => (textOf(key) === URL_KEY ? url : undefined),
          get_x_argument: () => extra,
          is_offline_mode: () => false,
          create_engine: ([value]) => connect(value),
          create_async_engine: ([value]) => connect(value),
          engine_from_config: (_, named) => connect(named.get('url')),
          async_engine_from_config: (_, named) => connect(named.get('url')),
        },
      },
    );
    const stage = textOf(extra.get('env') ?? extra.get('db') ?? extra.get('stage'));
    const environment = section ?? (/^\w+$/.test(stage ?? '') ? stage : undefined);
    return inEnvironment(
      environment,
      configured(scope, connected ?? url ?? scope.variable('DATABASE_URL')),
    );
  },
} satisfies Tool;
