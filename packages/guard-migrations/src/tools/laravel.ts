import { laravelTargets } from '@hooks/targets';
import { consoleActions } from '../queries/app-code.ts';
import { fileOrText, inputOf, sqlOf } from '../queries/input.ts';
import { enterFolderOf, type Tool } from '../tool.ts';

export default {
  name: 'artisan',
  valued: '--env --database --execute --path --class --seeder',
  read: ['--pretend'],
  destroy: ['migrate:(fresh|refresh|reset)|db:wipe'],
  rollback: ['migrate:rollback'],
  apply: ['(\\w+:)?migrate|db:seed'],
  commands: '(db|migrate|schema):.+',
  others: ['db:(show|table|monitor)|migrate:status|schema:dump'],
  async actions(call) {
    if (call.words[0] === 'db') return sqlOf(call, { dialect: 'mysql' });
    if (call.words[0] !== 'tinker') return [];
    const code = call.flag('--execute')?.text;
    const included = call.words.slice(1).map((file) => fileOrText(call, file));
    return consoleActions([...included, ...(code ? [code] : await inputOf(call))], 'tinker');
  },
  targets(call) {
    const { scope, flag } = call;
    enterFolderOf(call, 'artisan');
    return laravelTargets(scope, flag('--env')?.text, flag('--database')?.text);
  },
} satisfies Tool;
