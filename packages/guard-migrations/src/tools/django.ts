import { djangoTargets } from '@hooks/targets';
import { consoleActions } from '../queries/app-code.ts';
import { inputOf, sqlOf } from '../queries/input.ts';
import { enterFolderOf, type Tool } from '../tool.ts';

export default {
  name: 'manage.py',
  valued: '--settings --database --pythonpath -v --verbosity -c --command',
  read: ['migrate --plan|--check'],
  destroy: ['flush|reset_db|reset_schema', 'migrate \\w+ zero $'],
  apply: ['(\\w+_)?migrate(_\\w+)?|loaddata'],
  async actions(call) {
    const [command, ...rest] = call.words;
    if (command === 'dbshell')
      return sqlOf(call, { operands: rest.filter((word) => word.includes(' ')) });
    if (command !== 'shell' && command !== 'shell_plus') return [];
    const code = call.flag('-c --command')?.text;
    return consoleActions(code ? [code] : await inputOf(call), command);
  },
  targets(call) {
    const { scope, flag } = call;
    enterFolderOf(call, 'manage.py');
    return djangoTargets(scope, flag('--settings')?.text, flag('--database')?.text);
  },
} satisfies Tool;
