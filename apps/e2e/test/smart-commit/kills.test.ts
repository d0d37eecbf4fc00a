import { readdirSync, rmSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { createAgent } from '@hooks/kit';
import { expect, test } from 'vitest';
import { NO_MODEL, project } from './support.ts';

const SETTLES = { timeout: 30_000, interval: 200 };
const leftovers = (box) =>
  readdirSync(box.home, { recursive: true }).filter((name) =>
    /\.lock$|smart-commit.*(?:claim-|drafts|journal)/.test(name),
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
  gitHook(hook, 'touch ~/reached; while :; do touch ~/alive; sleep 0.1; done');
  await fire('smart-commit', 'UserPromptSubmit', await agent.prompt());
  await agent.write({ n: 'n' });
  let child;
  const stopping = fire('smart-commit', 'Stop', await agent.stop(), {
    onStart: (started) => (child = started),
  });
  await expect.poll(() => box.exists(`${box.home}/reached`), SETTLES).toBe(true);
  child.kill(signal);
  await stopping;

  await expect.poll(() => leftovers(box), SETTLES).toEqual([]);
  expect(box.git('rev-list', '--count', 'main..')).toBe(String(commits));
  expect(box.git('status', '--porcelain')).toBe(commits ? 'A  staged' : 'A  staged\n?? n');
  rmSync(box.path(`${box.home}/alive`), { force: true });
  await delay(500);
  expect(box.exists(`${box.home}/alive`)).toBe(false);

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
