import {
  at,
  choicesOf,
  configured,
  readJavaScript,
  scriptsNamed,
  textOf,
  type Table,
} from '@hooks/targets';
import type { Tool } from '../tool.ts';
import { majorOf } from '../version.ts';

const VARIABLES = {
  clientUrl: 'MIKRO_ORM_CLIENT_URL',
  host: 'MIKRO_ORM_HOST',
  dbName: 'MIKRO_ORM_DB_NAME',
};

export default {
  name: 'mikro-orm',
  valued: '--config --contextName --context',
  destroy: ['migration:fresh', 'schema:(drop|fresh) --run|-r'],
  rollback: ['migration:down'],
  apply: [
    'migration:up',
    'schema:(create|update) --run|-r',
    'seeder:run',
    'database:(create|import)',
  ],
  commands: '.+',
  others: [
    'migration:(create|list|check|pending)|schema:.+|seeder:create|cache:.+|compile|debug|discovery:export|generate-entities',
  ],
  async targets(call) {
    const { scope, flag } = call;
    const manifest = await readJavaScript(scope, 'package.json');
    // Version 7 loads no .env file, and its config beats the variables.
    const isBefore7 = ((await majorOf(call, '@mikro-orm/cli')) ?? 6) < 7;
    if (isBefore7)
      scope.load([scope.variable('MIKRO_ORM_ENV')?.text ?? '.env'], { only: /^MIKRO_ORM_/ });
    const listed = at(manifest, 'mikro-orm', 'configPaths');
    const file = scope.find(
      (flag('--config') ?? scope.variable('MIKRO_ORM_CLI_CONFIG'))?.text,
      ...choicesOf(listed).map(textOf),
      ...scriptsNamed('src/mikro-orm.config', 'mikro-orm.config'),
    );
    const configs = choicesOf(await readJavaScript(scope, file)).map((config) => {
      const settings: Table = new Map(config instanceof Map ? config : []);
      const variablesWin = isBefore7 || settings.get('preferEnvVars') === true;
      for (const [key, name] of Object.entries(VARIABLES)) {
        const [own, variable] = [settings.get(key), scope.variable(name)];
        settings.set(key, variablesWin ? (variable ?? own) : (own ?? variable));
      }
      return settings;
    });
    return configured(scope, configs);
  },
} satisfies Tool;
