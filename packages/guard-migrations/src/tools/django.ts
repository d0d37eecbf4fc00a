import { at, configured, findModule, readCode, unknownValue } from '@hooks/targets';
import { appCodeActions } from '../queries/app-code.ts';
import { inputOf, sqlOf } from '../queries/input.ts';
import { enterFolderOf, type Tool } from '../tool.ts';

const DEFAULT_SETTINGS = /DJANGO_SETTINGS_MODULE["']\s*(?:,|\]\s*=)\s*["']([\w.]+)/;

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
    return appCodeActions(code ? [code] : await inputOf(call), command);
  },
  targets(call) {
    const { scope, flag } = call;
    enterFolderOf(call, 'manage.py');
    const manage = scope.read('manage.py') ?? '';
    if (/load_dotenv|read_dotenv/.test(manage)) scope.load(['.env']);
    const module =
      (flag('--settings') ?? scope.variable('DJANGO_SETTINGS_MODULE'))?.text ??
      DEFAULT_SETTINGS.exec(manage)?.[1];
    const settings = readCode(scope, module && findModule(scope, module, 'manage.py'), 'python');
    const alias = flag('--database')?.text;
    const targets = configured(
      scope,
      at(settings, 'DATABASES', alias ?? 'default') ?? unknownValue,
    );
    // The first part of `live_chat.settings.prod` is the project's name, not an environment's.
    const environment =
      module?.replace(/^\w+\./, '').replace(/^settings(?:[._]|$)/, '') || undefined;
    return (targets.length > 0 ? targets : [{}]).map((target) => ({
      ...target,
      environment,
      names: alias ? [alias] : [],
    }));
  },
} satisfies Tool;
