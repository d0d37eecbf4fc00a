import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  createAgent,
  payloadFor,
  runHandlers,
  runHook,
  runProgram,
  type Fields,
  type Sandbox,
} from '@hooks/kit';
import { withinScriptsAndStatus } from '../goals.ts';
import {
  gitStatus,
  hook,
  isSilent,
  type Contender,
  type Goal,
  type Scenario,
} from '../scenario.ts';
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

const PACK = 'format-on-write';
const HOOK = `.claude/hooks/${PACK}/hook.cjs`;
const PRETTIER = 'node_modules/.bin/prettier';

let texts = 0;

/** Messy TypeScript that no formatter has seen before. It formats to about as many lines. */
function freshText(lines: number): string {
  const block = (name: string): string => `export interface Order${name} {id:string,
  items:Array<{price:number,count:number}>
  note?:string
}

export async function total${name}(order:Order${name},rate=0.2):Promise<number>{
  const prices=order.items.filter((item)=>item.count>0)
  let sum=0
  for(const {price,count} of prices){
    if(price<0){
      throw new Error(\`Bad price in \${order.id}\`)
    }
    sum+=price*count
  }
  // Rounded to cents.
  const tax=await lookUp('tax',{rate,region:order.note??'none'})
  return Math.round(sum*(1+tax)*100)/100
}

`;
  return Array.from({ length: lines / 20 }, () => block(String(texts++))).join('');
}

function project(onDone: OnDone, count = 1000): Sandbox {
  const files = {
    '.prettierrc': '{}',
    'package.json': '{ "devDependencies": { "prettier": "3" } }',
  };
  return projectWith(PACK, { count, files, packages: { prettier: 'prettier' } }, onDone);
}

/** Waits out the worker that the last run started, so that it slows nobody, and ends it. */
async function cool(box: Sandbox): Promise<void> {
  await sleep(1000);
  for (const pid of workerPids(box, PACK)) await runProgram(box, ['kill', String(pid)]);
  await sleep(200);
}

function edited(box: Sandbox, lines: number): Promise<Fields> {
  return written(box, 'src/order.ts', freshText(lines));
}

function editors(
  box: Sandbox,
  lines: number,
  rest = async (): Promise<void> => {},
): Record<'ours' | 'npx' | 'cli', Contender> {
  const succeeded = (): boolean => box.read('src/order.ts').includes('let sum = 0;');
  const before = (): Promise<Fields> => rest().then(() => edited(box, lines));
  const write = (): Promise<void> =>
    rest().then(() => box.write({ 'src/order.ts': freshText(lines) }));
  return {
    ours: afterEdit(box, before, succeeded),
    npx: { box, argv: ['npx', 'prettier', '--write', 'src/order.ts'], before: write, succeeded },
    cli: { box, argv: [box.path(PRETTIER), '--write', 'src/order.ts'], before: write, succeeded },
  };
}

function prettierd(box: Sandbox, lines: number, onDone: OnDone): Contender {
  const bin = join(installed('@fsouza/prettierd'), 'bin/prettierd');
  onDone(() => runProgram(box, [bin, 'stop'], { cwd: box.home }));
  return {
    box,
    argv: ['sh', '-c', 'exec "$0" src/order.ts < src/order.ts', bin],
    before: () => box.write({ 'src/order.ts': freshText(lines) }),
    succeeded: ({ stdout }) => stdout.includes('let sum = 0;'),
  };
}

const WARM_GOALS: Goal[] = [
  { what: 'npx prettier over ours', ratio: (ms) => ms('npx') / ms('ours'), atLeast: 12 },
  { what: 'prettierd over ours', ratio: (ms) => ms('prettierd') / ms('ours'), atLeast: 1 },
];

const warmEdit = (lines: number): Scenario => ({
  name: `${PACK}: a warm edit of ${lines} lines`,
  runs: lines > 200 ? 8 : 30,
  goals: lines === 200 ? WARM_GOALS : [],
  async prepare(onDone) {
    const box = project(onDone);
    await warm(box);
    const { ours, npx } = editors(box, lines);
    return { ours, npx, prettierd: prettierd(box, lines, onDone) };
  },
});

const firstEdit: Scenario = {
  name: `${PACK}: a first edit, with no worker`,
  runs: 7,
  goals: [{ what: "ours over Prettier's CLI", ratio: (ms) => ms('ours') / ms('cli'), atMost: 1 }],
  async prepare(onDone) {
    const box = project(onDone);
    const { ours, cli } = editors(box, 200, () => cool(box));
    return { ours, cli };
  },
};

const memory: Scenario = {
  name: `${PACK}: the worker after 1,000 edits, in MB instead of ms`,
  runs: 1,
  goals: [{ what: 'resident MB', ratio: (mb) => mb('worker'), atMost: 200 }],
  async prepare(onDone) {
    const box = project(onDone);
    await warm(box);
    for (let edit = 0; edit < 1000; edit++) await runHandlers(box, await edited(box, 200));
    return { worker: workerMemory(box, PACK) };
  },
};

const sweep: Scenario = {
  name: `${PACK}: a sweep of 500 files at Stop`,
  runs: 3,
  goals: [{ what: "ours over Prettier's CLI", ratio: (ms) => ms('ours') / ms('cli'), atMost: 1 }],
  async prepare(onDone) {
    const box = project(onDone);
    await warm(box);
    const agent = createAgent(box);
    const generate = (dir: string): void => {
      for (let file = 0; file < 500; file++) box.write({ [`${dir}/${file}.ts`]: freshText(60) });
    };
    const isFormatted = (dir: string) => (): boolean =>
      readdirSync(box.path(dir)).every((name) => box.read(`${dir}/${name}`).includes('sum = 0;'));
    const turn = async (): Promise<Fields> => {
      await agent.prompt();
      // What the command's output names is the agent's.
      await agent.bash('seq -f ours/%g.ts 0 499', () => generate('ours'));
      return payloadFor(box, 'Stop', await agent.stop());
    };
    const argv = [box.path(PRETTIER), '--write', 'theirs'];
    return {
      ours: hook(box, PACK, turn, isFormatted('ours')),
      cli: { box, argv, before: () => generate('theirs'), succeeded: isFormatted('theirs') },
    };
  },
};

const idleTurn = (files: number): Scenario => ({
  name: `${PACK}: a turn with no change, in ${files.toLocaleString('en')} files`,
  runs: 15,
  goals: withinScriptsAndStatus(1.5, ['prompt', 'stop']),
  async prepare(onDone) {
    const box = project(onDone, files);
    await warm(box);
    const agent = createAgent(box);
    const prompt = async (): Promise<Fields> =>
      payloadFor(box, 'UserPromptSubmit', await agent.prompt());
    const stop = async (): Promise<Fields> => {
      await runHook(box, box.path(HOOK), await prompt());
      await agent.bash('node --version');
      return payloadFor(box, 'Stop', await agent.stop());
    };
    const start = (): Fields => payloadFor(box, 'SessionStart', { source: 'startup' });
    return {
      start: hook(box, PACK, start, isSilent),
      prompt: hook(box, PACK, prompt, isSilent),
      stop: hook(box, PACK, stop, isSilent),
      'git status': gitStatus(box),
    };
  },
});

export default [
  warmEdit(200),
  warmEdit(2000),
  firstEdit,
  memory,
  sweep,
  idleTurn(1000),
  idleTurn(100_000),
];
