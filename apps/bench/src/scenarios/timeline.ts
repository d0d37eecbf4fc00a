import { readdirSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { HookEvent, Pack } from '@hooks/core';
import { createSandbox, runEvent, type Fields, type Sandbox } from '@hooks/kit';
import { manyFiles, repositoryOf } from '../projects.ts';
import { gitStatus, type Contender, type Scenario } from '../scenario.ts';

const BUILT = new URL('../../../../packages/guard-rm/dist/index.js', import.meta.url);
const THINKING_MS = 100;
const TURNS = 1000;
const BUILD = { tool_name: 'Bash', tool_input: { command: 'node build.js' }, tool_use_id: 'call' };

type Fire = (event: HookEvent, fields?: Fields) => Promise<number>;

/** Fires events at guard-rm in this process, as the worker does, and gives the time to the end of their work. */
async function firing(box: Sandbox): Promise<Fire> {
  const { default: pack } = (await import(BUILT.href)) as { default: Pack };
  return async (event, fields = {}) => {
    const start = performance.now();
    await runEvent(pack, event, fields, { box });
    return performance.now() - start;
  };
}

/** The wait before a call that follows one which wrote a file. The look between them is not awaited. */
function nextCall(box: Sandbox, fire: Fire, meanwhile?: () => void): Contender {
  const measure = async (): Promise<number> => {
    await fire('PreToolUse', BUILD);
    box.write({ 'built.txt': `${performance.now()}` });
    const looking = fire('PostToolUse', BUILD);
    // The test runner's environment is one for the whole process, so the look must end first.
    const [lookMs] = await Promise.all([looking, setTimeout(THINKING_MS)]);
    meanwhile?.();
    return Math.max(0, lookMs - THINKING_MS) + (await fire('PreToolUse', BUILD));
  };
  return { box, argv: [], measure };
}

function waits(files: number, runs: number): Scenario {
  return {
    name: `timeline: the wait before a call, ${files.toLocaleString('en')} files`,
    runs,
    goals: [
      files > 2000
        ? {
            what: 'wait ÷ git status',
            ratio: (ms) => ms('after 100 ms') / ms('git status'),
            atMost: 1,
          }
        : { what: 'wait in ms', ratio: (ms) => ms('after 100 ms'), atMost: 2 },
    ],
    async prepare() {
      const box = repositoryOf(files, []);
      const fire = await firing(box);
      await fire('UserPromptSubmit', { prompt: 'Go.' });
      return {
        'git status': gitStatus(box),
        'after 100 ms': nextCall(box, fire),
        "after the user's save": nextCall(box, fire, () =>
          box.write({ 'mine.txt': `${performance.now()}` }),
        ),
      };
    },
  };
}

function bytesIn(folder: string): number {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => statSync(join(folder, name)))
    .reduce((sum, stats) => sum + (stats.isFile() ? stats.size : 0), 0);
}

const growth: Scenario = {
  name: 'timeline: 1,000 turns beside 5 MB of uncommitted work',
  runs: 1,
  goals: [
    { what: 'kB stored by a turn that changes 1 kB', ratio: (kB) => kB('kB a turn'), atMost: 2 },
  ],
  async prepare() {
    const box = createSandbox({ git: true });
    box.write({ 'thesis.md': 'word '.repeat(1e6) });
    const fire = await firing(box);
    await fire('UserPromptSubmit', { prompt: 'Go.' });
    const store = join(box.home, '.local/state/hook-packs/timeline');
    let grown: number | undefined;
    const measure = async (): Promise<number> => {
      if (grown !== undefined) return grown;
      const before = bytesIn(store);
      for (let turn = 0; turn < TURNS; turn++) {
        const call = {
          tool_name: 'Write',
          tool_input: { file_path: box.path('a.ts') },
          tool_use_id: `${turn}`,
        };
        await fire('UserPromptSubmit', { prompt: 'More.' });
        await fire('PreToolUse', call);
        box.write({ 'a.ts': `${turn}`.padEnd(1000) });
        await fire('PostToolUse', call);
      }
      return (grown = (bytesIn(store) - before) / 1000 / TURNS);
    };
    return { 'kB a turn': { box, argv: [], measure } };
  },
};

const oversized: Scenario = {
  name: 'timeline: a look at 50,000 untracked files and one of 5 GB',
  runs: 5,
  async prepare() {
    const box = repositoryOf(100, []);
    box.write({ ...manyFiles('data', 50_000), 'video.mov': '' });
    truncateSync(box.path('video.mov'), 5e9);
    const fire = await firing(box);
    return {
      'git status': { box, argv: ['git', 'status', '--porcelain', '--untracked-files=all'] },
      look: { box, argv: [], measure: () => fire('UserPromptSubmit', { prompt: 'Go.' }) },
    };
  },
};

export default [waits(2000, 15), waits(20_000, 9), waits(200_000, 3), growth, oversized];
