import { join } from 'node:path';
import {
  createAgent,
  payloadFor,
  runHandlers,
  runProgram,
  type Fields,
  type Finished,
  type Sandbox,
} from '@hooks/kit';
import { hook, isSilent, type Scenario } from '../scenario.ts';
import {
  afterEdit,
  installed,
  projectWith,
  warm,
  workerMemory,
  workerPids,
  written,
  type OnDone,
} from '../warm-tools.ts';

const PACK = 'lint-on-write';
const FILE = 'src/order.js';

let texts = 0;

/** 200 lines that no linter has seen before. */
function freshText(): string {
  const block = (name: number): string => `export function total${name}(order, rate = 0.2) {
  let sum = 0;
  for (const { price, count } of order.items.filter((item) => item.count > 0)) {
    if (price < 0) throw new Error(\`Bad price in \${order.id}\`);
    sum += price * count;
  }
  // Rounded to cents.
  return Math.round(sum * (1 + rate) * 100) / 100;
}

`;
  return Array.from({ length: 20 }, () => block(texts++)).join('');
}

/** The edit adds an error, so the earlier text is linted too. */
function edited(box: Sandbox): Promise<Fields> {
  const before = freshText();
  return written(box, FILE, `${before}missing();\n`, before);
}

async function eslintProject(onDone: OnDone): Promise<Sandbox> {
  const config = `module.exports = [require(${JSON.stringify(installed('@eslint/js'))}).configs.recommended];`;
  const files = { 'eslint.config.cjs': config, 'package.json': '{}' };
  const box = projectWith(PACK, { count: 1000, files, packages: { eslint: 'eslint' } }, onDone);
  await warm(box);
  return box;
}

const warmEdit: Scenario = {
  name: `${PACK}: a warm edit of 200 lines`,
  runs: 15,
  goals: [
    { what: 'npx eslint over ours', ratio: (ms) => ms('npx') / ms('ours'), atLeast: 8 },
    { what: 'eslint_d over ours', ratio: (ms) => ms('eslint_d') / ms('ours'), atLeast: 1 },
  ],
  async prepare(onDone) {
    const box = await eslintProject(onDone);
    const daemon = [process.execPath, join(installed('eslint_d'), 'bin/eslint_d.js')];
    onDone(() => runProgram(box, [...daemon, 'stop']));
    const succeeded = ({ stdout }: Finished): boolean => stdout.includes('no-undef');
    const before = (): void => box.write({ [FILE]: `${freshText()}missing();\n` });
    return {
      ours: afterEdit(box, () => edited(box), succeeded),
      npx: { box, argv: ['npx', 'eslint', FILE], before, succeeded },
      eslint_d: { box, argv: [...daemon, FILE], before, succeeded },
    };
  },
};

const memory: Scenario = {
  name: `${PACK}: the worker after 1,000 edits, in MB instead of ms`,
  runs: 1,
  async prepare(onDone) {
    const box = await eslintProject(onDone);
    for (let edit = 0; edit < 1000; edit++) await runHandlers(box, await edited(box));
    return { worker: workerMemory(box, PACK) };
  },
};

/** Modules in chains of ten, each of which uses the one before it. */
function moduleText(index: number, rate = 1): string {
  const [imported, earlier] =
    index % 10 === 0
      ? ['', '0']
      : [`import { total as earlier } from './m${index - 1}';\n`, 'earlier(rows)'];
  return `${imported}export interface Row { id: string; price: number; tags?: readonly string[] }
export function total(rows: readonly Row[]): number {
  const byId = new Map(rows.filter((row) => row.tags?.length).map((row) => [row.id, row] as const));
  return [...byId.values()].reduce((sum, { price }) => sum + price * ${rate}, ${earlier});
}
export async function load<Key extends keyof Row>(key: Key, read: () => Promise<Row[]>): Promise<Row[Key][]> {
  return (await read()).map((row) => row[key]);
}
`;
}

const typeCheck: Scenario = {
  name: `${PACK}: a second type check of 1,000 files`,
  runs: 4,
  goals: [{ what: 'ours over a cold tsc', ratio: (ms) => ms('ours') / ms('tsc'), atMost: 1 / 3 }],
  async prepare(onDone) {
    const modules = Array.from({ length: 1000 }, (_, index) => [
      `src/m${index}.ts`,
      moduleText(index),
    ]);
    const config = {
      compilerOptions: { strict: true, target: 'es2022', skipLibCheck: true },
      include: ['src'],
    };
    const files = { ...Object.fromEntries(modules), 'tsconfig.json': JSON.stringify(config) };
    const box = projectWith(
      PACK,
      { count: 0, files, packages: { typescript: 'typescript-5' } },
      onDone,
    );
    const agent = createAgent(box);
    const turn = async (run: number): Promise<Fields> => {
      await agent.prompt();
      await agent.write({ [`src/m${run * 10}.ts`]: moduleText(run * 10, 2) });
      return payloadFor(box, 'Stop', await agent.stop());
    };
    return {
      ours: hook(
        box,
        PACK,
        turn,
        (finished) => isSilent(finished) && workerPids(box, PACK).length > 0,
      ),
      tsc: { box, argv: [box.path('node_modules/.bin/tsc'), '--noEmit'] },
    };
  },
};

export default [warmEdit, memory, typeCheck];
