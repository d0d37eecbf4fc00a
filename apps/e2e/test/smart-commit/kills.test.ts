import { readdirSync, rmSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { createAgent, payloadFor, runHook } from '@hooks/kit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NO_MODEL, project, THREE } from './support.ts';

const SETTLES = { timeout: 30_000, interval: 200 };
const leftovers = (box) =>
  readdirSync(box.home, { recursive: true }).filter((name) =>
    /\.lock$|claim-|drafts|smart-commit.*journal/.test(name),
  );

test.for([
  ['pre-commit', 'SIGKILL', 0],
  ['pre-commit', 'SIGTERM', 0],
  ['post-commit', 'SIGKILL', 1],
  ['post-commit', 'SIGTERM', 1],
])('killed during %s by %s, it leaves nothing half made', async ([hook, signal, commits]) => {
  const { box, fire, gitHook } = project(['smart-commit'], NO_MODEL);
  const agent = createAgent(box);
  box.write({ staged: 'x' });
  box.git('add', 'staged');
  gitHook(hook, 'touch .git/reached; while :; do touch .git/alive; sleep 0.1; done');
  await fire('smart-commit', 'UserPromptSubmit', await agent.prompt());
  await agent.write({ n: 'n' });
  let child;
  const stopping = fire('smart-commit', 'Stop', await agent.stop(), {
    onStart: (started) => (child = started),
  });
  await expect.poll(() => box.exists('.git/reached'), SETTLES).toBe(true);
  child.kill(signal);
  await stopping;

  await expect.poll(() => leftovers(box), SETTLES).toEqual([]);
  expect(box.git('rev-list', '--count', 'main..')).toBe(String(commits));
  expect(box.git('status', '--porcelain')).toBe(commits ? 'A  staged' : 'A  staged\n?? n');
  rmSync(box.path('.git/alive'), { force: true });
  await delay(500);
  expect(box.exists('.git/alive')).toBe(false);

  gitHook(hook, 'true');
  await fire('smart-commit', 'Stop', await agent.stop());
  expect(box.git('diff', '--name-only', 'main', 'HEAD')).toBe('n');
});

test('conversations that stop at once in one checkout each commit their own work', async () => {
  const { box, fire } = project(['smart-commit'], NO_MODEL);
  const agents = Array.from({ length: 8 }, (_, index) => createAgent(box, `session-${index}`));
  await Promise.all(
    agents.map(async (agent) => fire('smart-commit', 'UserPromptSubmit', await agent.prompt())),
  );
  for (const [index, agent] of agents.entries()) await agent.bash(`echo ${index} > file-${index}`);
  await Promise.all(agents.map(async (agent) => fire('smart-commit', 'Stop', await agent.stop())));
  expect(box.git('log', '--format=%s', 'main..').split('\n').toSorted()).toEqual(
    agents.map((_, index) => `feat: add file-${index}`),
  );
  expect([box.git('status', '--porcelain'), leftovers(box)]).toEqual(['', []]);
});

test(
  '50 simultaneous Stops with random delays and kills commit no red or unformatted tree',
  { timeout: 600_000 },
  async () => {
    const hook = fc.record({
      delay: fc.nat(1500),
      killAfter: fc.option(fc.nat(12_000), { freq: 2, nil: undefined }),
      signal: fc.constantFrom('SIGKILL', 'SIGTERM'),
    });
    const plan = fc.record({ isRed: fc.boolean(), hooks: fc.tuple(hook, hook, hook) });
    const plans = fc.sample(plan, { seed: 1, numRuns: 50, unbiased: true });
    const options = {
      'smart-commit': { model: false },
      'stop-until-tests-pass': { checks: [{ command: 'sh check.sh' }] },
    };
    const template = project(THREE, {
      '.prettierrc': '{}\n',
      'check.sh': 'sleep 0.2; ! grep -l red *.js\n',
      '.claude/hook-packs.json': JSON.stringify(options),
    });

    // Ten checkouts with five conversations each: one lock and one tree are fought over, and many are.
    const checkouts = Array.from({ length: 10 }, (_, index) => {
      const path = `${template.box.project}-${index}`;
      template.box.git('worktree', 'add', '-b', `topic-${index}`, path);
      return { ...template.box, project: path };
    });
    const conversations = [];
    for (const [index, { isRed, hooks }] of plans.entries()) {
      const box = checkouts[index % 10];
      const agent = createAgent(box, `session-${index}`);
      const fire = (pack, event, fields, setup?) =>
        runHook(
          box,
          `${box.project}/.claude/hooks/${pack}/hook.cjs`,
          payloadFor(box, event, fields),
          setup,
        );
      const prompt = await agent.prompt();
      await Promise.all(THREE.map((pack) => fire(pack, 'UserPromptSubmit', prompt)));
      // Half of the checkouts stay green, so that there are commits to judge.
      await agent.bash(`echo "x=[  '${isRed && index % 2 ? 'red' : 'green'}']" > file-${index}.js`);
      conversations.push({ agent, fire, hooks });
    }
    const stopAll = async ({ agent, fire, hooks }) => {
      const stop = await agent.stop();
      return THREE.map(async (pack, stage) => {
        const { delay: wait = 0, killAfter, signal } = hooks?.[stage] ?? {};
        await delay(wait);
        const onStart = (child) =>
          killAfter !== undefined && setTimeout(() => child.kill(signal), killAfter).unref();
        return fire(pack, 'Stop', stop, { onStart, timeoutMs: 400_000 });
      });
    };
    const { git } = template.box;
    const committedLines = () =>
      git('log', '--all', '--patch', '--format=', '--', 'file-*')
        .split('\n')
        .filter((line) => line.startsWith('+x'));

    const finished = await Promise.all(conversations.flatMap(stopAll));
    expect(finished.filter(({ signal }) => signal).length).toBeGreaterThan(0);
    expect(committedLines().filter((line) => line !== '+x = ["green"];')).toEqual([]);
    await expect.poll(() => leftovers(template.box), SETTLES).toEqual([]);

    // What the kills held back goes into the next commit.
    const green = conversations.filter((_, index) => index % 2 === 0);
    for (const conversation of green)
      await Promise.all(stopAll({ ...conversation, hooks: undefined }));
    expect(committedLines().filter((line) => line !== '+x = ["green"];')).toEqual([]);
    for (const box of checkouts.filter((_, index) => index % 2 === 0))
      expect(git('-C', box.project, 'status', '--porcelain')).toBe('');
  },
);
