import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Sandbox } from '@hooks/kit';
import { repositoryOf } from '../projects.ts';
import { under, type Scenario } from '../scenario.ts';
import { openSession } from '../session.ts';
import { timed } from '../timing.ts';

const PACK = 'audit-log';
const SHOW = [`.claude/hooks/${PACK}/hook.cjs`, 'show'];
const CALL = { tool_name: 'Bash', tool_input: { command: 'npm test -- --run src/cart.test.ts' } };

/** One conversation of `count` records: copies of those that the hook writes for one call. */
async function projectWithLog(count: number): Promise<Sandbox> {
  const { box, fire } = await openSession(repositoryOf(100, [PACK]), { isCold: true });
  for (const event of ['PreToolUse', 'PostToolUse'] as const)
    await fire(event, { ...CALL, tool_use_id: 'toolu_ID' });
  const root = join(box.home, '.local/state/hook-packs', PACK);
  const names = readdirSync(root, { recursive: true, encoding: 'utf8' });
  const log = join(root, names.find((name) => name.endsWith('.jsonl')) ?? '');
  const pair =
    readFileSync(log, 'utf8')
      .match(/.*toolu_ID.*\n/g)
      ?.join('') ?? '';
  for (let written = 0; written < count; written += 1000) {
    const copies = Array.from({ length: 500 }, (_, index) =>
      pair.replaceAll('_ID', `_${written + index}`),
    );
    appendFileSync(log, copies.join(''));
  }
  return box;
}

/** The time until the first call is printed. */
async function firstRow({ project, env }: Sandbox, ...flags: string[]): Promise<number> {
  const start = performance.now();
  const child = spawn(process.execPath, [...SHOW, ...flags], { cwd: project, env });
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

const scenario: Scenario = {
  name: `${PACK}: show, a million records`,
  runs: 3,
  warmUps: 0,
  goals: [under(1000, 'first row')],
  async prepare() {
    const box = await projectWithLog(1_000_000);
    return {
      'first row': () => firstRow(box),
      'first row, --json': () => firstRow(box, '--json'),
      'a text that is nowhere': () => timed(box, [process.execPath, ...SHOW, '--text', 'absent']),
    };
  },
};

export default [scenario];
