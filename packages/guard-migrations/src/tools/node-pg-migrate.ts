import { at, fromParts, readJavaScript, targetsOf } from '@hooks/targets';
import type { Tool } from '../tool.ts';

export default {
  name: 'node-pg-migrate',
  valued:
    '-d --database-url-var --envPath -f --config-file --config-value -m --migrations-dir -t --migrations-table -s --schema -j --migration-file-language --tsconfig',
  read: ['--dry-run'],
  // A count of 0 means all.
  destroy: ['down|redo 0'],
  rollback: ['down|redo'],
  apply: ['up'],
  commands: '.+',
  others: ['create'],
  async targets({ scope, flag }) {
    const hasDotenv =
      scope.findUp('node_modules/dotenv') ??
      scope.read('package.json')?.includes('"dotenv') ??
      true;
    if (hasDotenv) scope.load([flag('--envPath')?.text ?? '.env']);
    const file = await readJavaScript(scope, flag('-f --config-file')?.text);
    const config = at(file, flag('--config-value')?.text ?? 'db') ?? file;
    const connection =
      scope.variable(flag('-d --database-url-var')?.text ?? 'DATABASE_URL') ?? config;
    return connection
      ? targetsOf(connection)
      : [fromParts(scope.variable('PGHOST'), scope.variable('PGDATABASE'))];
  },
} satisfies Tool;
