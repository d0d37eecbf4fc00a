import { targetsOf } from '@hooks/targets';
import type { Tool } from '../tool.ts';

export default {
  name: 'sqlx',
  valued: '-D --database-url --source --target-version',
  read: ['--dry-run'],
  destroy: ['database|db drop|reset'],
  rollback: ['migrate|mig revert'],
  apply: ['migrate|mig run', 'database|db create|setup'],
  commands: '.+',
  others: [
    'migrate|mig add|info|build-script',
    'migrate|mig|database|db $',
    'prepare|prep|completions',
  ],
  actions: ({ words, flag, has }) =>
    words[1] === 'revert' && flag('--target-version')?.text === '0' && !has('--dry-run')
      ? [{ effect: 'destroy', label: 'migrate revert --target-version 0' }]
      : [],
  targets({ scope, flag, has }) {
    if (!has('--no-dotenv')) scope.load([scope.findUp('.env') ?? '.env']);
    return targetsOf(flag('-D --database-url') ?? scope.variable('DATABASE_URL'));
  },
} satisfies Tool;
