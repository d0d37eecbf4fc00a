import {
  at,
  configured,
  inEnvironment,
  isFound,
  orGiveUp,
  readCode,
  unknownValue,
  type Value,
} from '@hooks/targets';
import type { Tool } from '../tool.ts';

const URI_KEY = 'SQLALCHEMY_DATABASE_URI';

export default {
  name: 'flask',
  valued: '-A --app -e --env-file -d --directory -m --message -x --x-arg',
  read: ['--sql'],
  destroy: ['db downgrade base'],
  rollback: ['db downgrade'],
  apply: ['db upgrade|stamp'],
  commands: 'db .+',
  others: [
    'db branches|check|current|edit|heads|history|init|list-templates|merge|migrate|revision|show',
  ],
  async targets({ scope, flag }) {
    const files = [flag('-e --env-file')?.text, scope.findUp('.env'), scope.findUp('.flaskenv')];
    scope.load(files.filter((file) => file !== undefined));
    const app = (flag('-A --app') ?? scope.variable('FLASK_APP'))?.text.replace(
      /(?:\.py)?(?::.*)?$/,
      '',
    );
    const stems = app ? [app.replace(/(?<=\w)\./g, '/')] : ['wsgi', 'app'];
    const file = scope.find(...stems.flatMap((stem) => [`${stem}.py`, `${stem}/__init__.py`]));
    let assigned: Value;
    let chosen: Value;
    const choose = (settings: Value): undefined => void (chosen = at(settings, URI_KEY) ?? chosen);
    const names = await readCode(scope, file, 'python', {
      // Of several config classes, only the one that the app picks counts.
      onAssign: (key, value) =>
        key === URI_KEY && (assigned = assigned === undefined ? value : unknownValue),
      calls: {
        Flask: () => ({ path: 'flask' }),
        from_object: ([settings]) => choose(isFound(settings) ? undefined : settings),
        from_mapping: (_, named) => choose(named),
        update: (_, named) => choose(named),
      },
    });
    const factory = names?.get('create_app');
    if (file && typeof factory === 'function' && !(chosen ?? names?.has('app'))) {
      orGiveUp(scope, file, () => factory([], new Map()));
    }
    const environment = scope.variable('FLASK_ENV', 'FLASK_CONFIG')?.text;
    return inEnvironment(environment, configured(scope, chosen ?? assigned ?? unknownValue));
  },
} satisfies Tool;
