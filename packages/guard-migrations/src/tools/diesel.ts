import { targetsOf } from '@hooks/targets';
import type { Tool } from '../tool.ts';

export default {
  name: 'diesel',
  valued: '--database-url --config-file --migration-dir -n --number',
  destroy: ['database|db reset|drop', 'migration revert|redo --all|-a'],
  rollback: ['migration revert|redo'],
  apply: ['migration run', 'setup', 'database|db setup'],
  commands: '.+',
  others: [
    'migration generate|list|pending',
    'migration|database|db $',
    'print-schema|completions',
  ],
  targets({ scope, flag }) {
    scope.load([scope.findUp('.env') ?? '.env']);
    return targetsOf(flag('--database-url') ?? scope.variable('DATABASE_URL'));
  },
} satisfies Tool;
