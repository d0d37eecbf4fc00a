import { definePack } from '@hooks/core';
import { judgeCommand } from './command.ts';

export default definePack({
  name: 'guard-kill',
  summary:
    "Works out which processes a kill would end, and protects those that are not the agent's.",
  onError: 'ask',
  options: () => import('./options.ts'),
  hooks: { beforeBash: judgeCommand },
});
