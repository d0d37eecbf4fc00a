import { targetsOf } from '@hooks/targets';
import type { Tool } from '../tool.ts';

export default {
  name: 'dbmate',
  valued:
    '-u --url -e --env --env-file -d --migrations-dir --migrations-table -s --schema-file --wait-timeout --driver',
  destroy: ['drop'],
  rollback: ['rollback|down'],
  apply: ['up|migrate|create|load'],
  commands: '.+',
  others: ['new|n|status|dump|wait|h'],
  targets({ scope, flag, values }) {
    const files = values('--env-file').map(({ text }) => text);
    scope.load(files.length > 0 ? files : ['.env']);
    return targetsOf(flag('-u --url') ?? scope.variable(flag('-e --env')?.text ?? 'DATABASE_URL'));
  },
} satisfies Tool;
