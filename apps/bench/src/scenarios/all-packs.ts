import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { findClient, runClient, runHook, type Sandbox } from '@hooks/kit';
import { conversation, fire } from '../conversation.ts';
import { withinScriptsAndStatus } from '../goals.ts';
import { ordinaryCommands, peerCommand } from '../guards.ts';
import { ALL_PACKS, repositoryOf } from '../projects.ts';
import { gitStatus, type Contender, type Scenario } from '../scenario.ts';

const CALLS = 11;
/** No model answers at once. Without a pause, one call's background hooks would delay the next. */
const THINKING_MS = 100;
/** Lets what a conversation's start sets off, such as Prettier's worker, finish first. */
const SETTLING_MS = 2000;
const GUARDS = ALL_PACKS.filter((pack) => pack.startsWith('guard-'));
const FILES = { 'package.json': JSON.stringify({ scripts: { test: 'node --version' } }) };

/** The median time from a reply that asks for a Bash call to the request that brings its result. */
function bashCalls(box: Sandbox): Contender {
  const measure = async (): Promise<number> => {
    const repliedAt: number[] = [];
    const turns = Array.from({ length: CALLS }, (_, index) => async () => {
      await setTimeout(index === 0 ? SETTLING_MS : THINKING_MS);
      repliedAt.push(performance.now());
      return { tool: 'Bash', input: { command: `echo ${index}` } };
    });
    const { requests, stdout } = await runClient(findClient(import.meta.url), box, {
      turns,
      sideTurn: '{"ok":true}',
      args: ['--allowedTools', 'Bash'],
      env: { FORMAT_ON_WRITE_IDLE_SECONDS: '1' },
    });
    if (!stdout.includes(`"stdout":"${CALLS - 1}"`)) throw new Error('the calls did not run');
    const results = requests.filter(({ tools }) => tools?.length).slice(1);
    const waits = repliedAt.map((time, index) => (results[index]?.receivedAt ?? NaN) - time);
    return waits.sort((a, b) => a - b)[CALLS >> 1] ?? NaN;
  };
  return { box, argv: [], measure };
}

/** A project whose Bash calls go through these programs. */
async function withHandlers(argvIn: (box: Sandbox) => Promise<string[][]>): Promise<Sandbox> {
  const box = repositoryOf(100, [], FILES);
  const hooks = (await argvIn(box)).map(([command, ...args]) => ({
    type: 'command',
    command,
    args,
  }));
  box.write({
    '.claude/settings.json': JSON.stringify({
      hooks: { PreToolUse: [{ matcher: 'Bash', hooks }] },
    }),
  });
  return box;
}

function withEmptyHooks(count: number): Promise<Sandbox> {
  return withHandlers(async (box) => {
    box.write({ 'empty.cjs': '' });
    return Array.from({ length: count }, (_, index) => ['node', box.path('empty.cjs'), `${index}`]);
  });
}

const inTheClient: Scenario = {
  name: 'all packs: a Bash call in the real client',
  runs: 3,
  goals: [
    {
      what: 'wait added by all packs, in empty scripts',
      ratio: (ms) => (ms('all packs') - ms('no hook')) / ms('empty'),
      atMost: 3.5,
    },
    {
      what: 'wait added by cc-safety-net ÷ by guard-rm',
      ratio: (ms) => (ms('cc-safety-net') - ms('no hook')) / (ms('guard-rm') - ms('no hook')),
      atLeast: 2,
    },
  ],
  prepare: async () => ({
    'no hook': bashCalls(repositoryOf(100, [], FILES)),
    'one empty hook': bashCalls(await withEmptyHooks(1)),
    'guard-rm': bashCalls(repositoryOf(100, ['guard-rm'], FILES)),
    'cc-safety-net': bashCalls(await withHandlers(async (box) => [await peerCommand(box)])),
    'four empty hooks': bashCalls(await withEmptyHooks(4)),
    'four guards': bashCalls(repositoryOf(100, GUARDS, FILES)),
    'all packs': bashCalls(repositoryOf(100, ALL_PACKS, FILES)),
  }),
};

/** The least that so many packs could take: a process each, one of which runs git. */
function bareScripts(box: Sandbox, count: number): Contender {
  const [empty, git] = [join(box.home, 'empty.cjs'), join(box.home, 'git.cjs')];
  box.write({
    [empty]: '',
    [git]: `require('child_process').execFileSync('git', ['status', '--porcelain'])`,
  });
  const measure = async (): Promise<number> => {
    const start = performance.now();
    const scripts = Array.from({ length: count }, (_, index) => (index === 0 ? git : empty));
    await Promise.all(scripts.map((script) => runHook(box, script, '')));
    return performance.now() - start;
  };
  return { box, argv: [], measure };
}

function quietTurn(files: number, runs: number): Scenario {
  return {
    name: `all packs: a turn with no change, ${files.toLocaleString('en')} files`,
    runs,
    goals: withinScriptsAndStatus(3, ['prompt', 'Stop after reading', 'Stop after a script']),
    async prepare() {
      const box = repositoryOf(files, ALL_PACKS, FILES);
      box.git('switch', '-c', 'feature');
      const { hooks } = JSON.parse(box.read('.claude/settings.json')) as {
        hooks: Record<string, unknown>;
      };
      const packsOn = (event: string): string[] =>
        ALL_PACKS.filter((pack) => JSON.stringify(hooks[event]).includes(`/${pack}/hook.cjs`));
      const wait = (event: string, step: 'prompt' | 'stop', command?: string): Contender => {
        const next = conversation(box, packsOn('UserPromptSubmit'))[step];
        const measure = async (): Promise<number> => {
          const payload = await next(command);
          const start = performance.now();
          await fire(box, packsOn(event), payload);
          return performance.now() - start;
        };
        return { box, argv: [], measure };
      };
      return {
        'git status': gitStatus(box),
        'bare scripts': bareScripts(box, packsOn('Stop').length),
        prompt: wait('UserPromptSubmit', 'prompt'),
        'Stop after reading': wait('Stop', 'stop', 'git diff --stat | tail -5'),
        'Stop after a script': wait('Stop', 'stop'),
      };
    },
  };
}

export default [
  ordinaryCommands(GUARDS),
  inTheClient,
  quietTurn(20_000, 20),
  quietTurn(200_000, 5),
];
