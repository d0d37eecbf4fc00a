import type { Pack } from '@hooks/core';
import { createSandbox, runEvent, type Fields } from '@hooks/kit';
import type { Contender, Scenario } from '../scenario.ts';

const BUILT = new URL('../../../../packages/guard-rules/dist/index.js', import.meta.url);
const CALLS = 50;

const KINDS: readonly ((at: number) => Fields)[] = [
  (at) => ({ command: `git verb${at} --force|-f` }),
  (at) => ({ command: `tool${at} deploy|destroy prod*` }),
  (at) => ({ path: `src/area${at}/**/*.ts` }),
  (at) => ({ path: 'src/**/*.ts', adds: `\\blegacy${at}\\(` }),
  (at) => ({ tool: `mcp__server${at}__*` }),
];

/** A warm call in this process, as the worker makes it, under so many rules of every kind. */
function warm(pack: Pack, count: number, call: Fields): Contender {
  const rules = Array.from({ length: count }, (_, at) => ({
    ...KINDS[at % KINDS.length]?.(at),
    reason: 'No.',
  }));
  const box = createSandbox({
    files: { '.claude/hook-packs.json': JSON.stringify({ 'guard-rules': { rules } }) },
  });
  async function measure(): Promise<number> {
    const start = performance.now();
    for (let run = 0; run < CALLS; run++) {
      const [verdict] = await runEvent(pack, 'PreToolUse', call, { box });
      if (verdict) throw new Error(`guard-rules objected: ${verdict.text}`);
    }
    return (performance.now() - start) / CALLS;
  }
  return { box, argv: [], measure };
}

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

export default [
  {
    name: 'guard-rules: 200 rules',
    runs: 20,
    goals: Object.keys(CALL_OF).map((name) => ({
      what: `ms that 199 more rules add to a ${name}`,
      ratio: (ms) => ms(`${name}: 200`) - ms(`${name}: 1`),
      atMost: 1,
    })),
    async prepare() {
      const { default: pack } = (await import(BUILT.href)) as { default: Pack };
      const contenders = Object.entries(CALL_OF).flatMap(([name, call]) =>
        [1, 200].map((count) => [`${name}: ${count}`, warm(pack, count, call)] as const),
      );
      return Object.fromEntries(contenders);
    },
  },
] satisfies Scenario[];
