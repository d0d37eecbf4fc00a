import { counted, definePack } from '@hooks/core';
import { problemsOf } from './check.ts';
import { judge } from './judge.ts';

export default definePack({
  name: 'guard-rules',
  summary: "Holds the agent to a team's own rules, written in hook-packs.json with no code.",
  onError: 'ask',
  options: () => import('./options.ts'),
  hooks: { preToolUse: judge },
  describe: ({ rules }) => [
    rules.length > 0
      ? `Holds the agent to ${counted(rules.length, 'rule')}.`
      : 'No rules yet. Add them under "guard-rules" in .claude/hook-packs.json.',
  ],
  check: ({ rules }, context) => problemsOf(rules, context),
});
