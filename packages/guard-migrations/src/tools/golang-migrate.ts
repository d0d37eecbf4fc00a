import { targetsOf } from '@hooks/targets';
import type { Tool } from '../tool.ts';

export default {
  name: 'migrate',
  singleDash: true,
  valued: '-database --database -path --path -source --source -prefetch -lock-timeout',
  destroy: ['drop', 'down $'],
  rollback: ['down'],
  apply: ['up|force|goto'],
  commands: '.+',
  others: ['create|version'],
  targets: ({ flag }) => targetsOf(flag('-database --database')),
} satisfies Tool;
