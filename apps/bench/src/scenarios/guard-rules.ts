import type { Fields } from '@hooks/kit';
import { optionsFile, repositoryOf } from '../projects.ts';
import type { Contender, Scenario } from '../scenario.ts';
import { openSession } from '../session.ts';

const KINDS: readonly ((at: number) => Fields)[] = [
  (at) => ({ command: `git verb${at} --force|-f` }),
  (at) => ({ command: `tool${at} deploy|destroy prod*` }),
  (at) => ({ path: `src/area${at}/**/*.ts` }),
  (at) => ({ path: 'src/**/*.ts', adds: `\\blegacy${at}\\(` }),
  (at) => ({ tool: `mcp__server${at}__*` }),
];

const CALL_OF = {
  command: {
    tool_name: 'Bash',
    tool_input: { command: 'git diff --stat && git log --oneline -5' },
  },
  write: {
    tool_name: 'Write',
    tool_input: { file_path: 'src/cart.ts', content: 'export const total = 1;\n'.repeat(100) },
  },
};

const scenario: Scenario = {
  name: 'guard-rules: 200 rules',
  runs: 60,
  warmUps: 10,
  goals: Object.keys(CALL_OF).map((name) => ({
    what: `ms that 199 more rules add to a ${name}`,
    value: ({ added }) => added(`${name}: 200`, `${name}: 1`),
    atMost: 1,
  })),
  async prepare() {
    const contenders: Record<string, Contender> = {};
    for (const count of [1, 200]) {
      const rules = Array.from({ length: count }, (_, at) => ({
        ...KINDS[at % KINDS.length]?.(at),
        reason: 'No.',
      }));
      const options = optionsFile({ 'guard-rules': { rules } });
      const { fire } = await openSession(repositoryOf(1, ['guard-rules'], options));
      for (const [name, call] of Object.entries(CALL_OF))
        contenders[`${name}: ${count}`] = () => fire('PreToolUse', call);
    }
    return contenders;
  },
};

export default [scenario];
