import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { HookEvent } from '@hooks/core';
import { payloadFor, runHook, type Fields, type Sandbox } from '@hooks/kit';
import { withinScriptsAndStatus } from '../goals.ts';
import { repositoryOf } from '../projects.ts';
import { gitStatus, hook, isSilent, type Contender, type Scenario } from '../scenario.ts';

const PACK = 'audit-log';
const CALL = { tool_name: 'Bash', tool_input: { command: 'npm test -- --run src/cart.test.ts' } };

function on(box: Sandbox, event: HookEvent, fields: Fields = {}): Contender {
  return hook(box, PACK, () => payloadFor(box, event, fields), isSilent);
}

/** One conversation of `count` records: copies of those that the hook writes for one call. */
async function projectWithLog(count: number): Promise<Sandbox> {
  const box = repositoryOf(100, [PACK]);
  const script = box.path(`.claude/hooks/${PACK}/hook.cjs`);
  for (const event of ['PreToolUse', 'PostToolUse'] as const) {
    await runHook(box, script, payloadFor(box, event, { ...CALL, tool_use_id: 'toolu_ID' }));
  }
  const root = join(box.home, '.local/state/hook-packs', PACK);
  const names = readdirSync(root, { recursive: true, encoding: 'utf8' });
  const log = join(root, names.find((name) => name.endsWith('.jsonl')) ?? '');
  const pair = readFileSync(log, 'utf8');
  for (let written = 0; written < count; written += 1000) {
    const copies = Array.from({ length: 500 }, (_, index) =>
      pair.replaceAll('_ID', `_${written + index}`),
    );
    appendFileSync(log, copies.join(''));
  }
  return box;
}

function show(box: Sandbox, ...args: string[]): Contender {
  const script = box.path(`.claude/hooks/${PACK}/hook.cjs`);
  return { box, argv: [process.execPath, script, 'show', ...args] };
}

/** The time until the first call is printed. */
function firstRow(contender: Contender): Contender {
  async function measure(): Promise<number> {
    const { box, argv } = contender;
    const start = performance.now();
    const child = spawn(process.execPath, argv.slice(1), { cwd: box.project, env: box.env });
    const exited = once(child, 'exit');
    for await (const chunk of child.stdout) {
      if (!String(chunk).includes('npm test')) continue;
      const ms = performance.now() - start;
      child.kill();
      await exited;
      return ms;
    }
    throw new Error('show printed no call');
  }
  return { ...contender, measure };
}

const scenarios: Scenario[] = [
  {
    name: 'audit-log: each event',
    runs: 20,
    async prepare() {
      const box = repositoryOf(100, [PACK], { 'transcript.jsonl': '' });
      const content = 'export const value = 1;\n'.repeat(200_000);
      const write = { tool_name: 'Write', tool_input: { file_path: box.path('a.ts'), content } };
      return {
        SessionStart: on(box, 'SessionStart', { source: 'startup' }),
        UserPromptSubmit: on(box, 'UserPromptSubmit', { prompt: 'Fix the cart total.' }),
        'PreToolUse (async)': on(box, 'PreToolUse', CALL),
        'PostToolUse (async)': on(box, 'PostToolUse', CALL),
        'PostToolUse (async), 5 MB': on(box, 'PostToolUse', write),
        'PostToolUseFailure (async)': on(box, 'PostToolUseFailure', {
          ...CALL,
          error: 'Exit code 1',
        }),
        Stop: on(box, 'Stop'),
        SessionEnd: on(box, 'SessionEnd', { transcript_path: box.path('transcript.jsonl') }),
      };
    },
  },
  {
    name: 'audit-log: a turn, 20,000 files',
    runs: 10,
    goals: withinScriptsAndStatus(3, ['UserPromptSubmit', 'Stop']),
    async prepare() {
      const box = repositoryOf(20_000, [PACK]);
      const script = box.path(`.claude/hooks/${PACK}/hook.cjs`);
      async function afterCall(run: number): Promise<Fields> {
        const turn = { session_id: 'working', prompt_id: `turn-${run}` };
        await runHook(box, script, payloadFor(box, 'UserPromptSubmit', { ...turn, prompt: 'Go.' }));
        await runHook(box, script, payloadFor(box, 'PostToolUse', { ...turn, ...CALL }));
        return payloadFor(box, 'Stop', turn);
      }
      const prompt = (run: number): Fields =>
        payloadFor(box, 'UserPromptSubmit', { prompt: 'Go.', prompt_id: `turn-${run}` });
      return {
        'git status': gitStatus(box),
        UserPromptSubmit: hook(box, PACK, prompt, isSilent),
        Stop: hook(box, PACK, afterCall, isSilent),
      };
    },
  },
  {
    name: 'audit-log: show, 1,000 records',
    runs: 20,
    prepare: async () => ({ show: show(await projectWithLog(1000)) }),
  },
  {
    name: 'audit-log: show, a million records',
    runs: 3,
    goals: [{ what: 'seconds to the first row', ratio: (ms) => ms('first row') / 1000, atMost: 1 }],
    async prepare() {
      const box = await projectWithLog(1_000_000);
      return {
        'first row': firstRow(show(box)),
        'first row, --json': firstRow(show(box, '--json')),
        'a text that is nowhere': show(box, '--text', 'absent'),
        'a tool that is nowhere': show(box, '--tool', 'Edit'),
        'a time after the last': show(box, '--since', '2999-01-01'),
      };
    },
  },
];

export default scenarios;
