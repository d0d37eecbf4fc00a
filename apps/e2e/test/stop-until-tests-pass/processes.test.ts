import { createAgent, payloadFor, runHandlers } from '@hooks/kit';
import { expect, test, vi } from 'vitest';
import { installPacks } from '../support/index.ts';
import { PACK, projectOf, turn, withOptions, withScripts } from './support.ts';

const CHANGE = { 'notes.txt': 'changed' };

test.for([
  [{}, false],
  [{ checks: ['npm test'] }, true],
] as const)('with %j, a pretest script that a guard stops runs: %s', async ([options, runs]) => {
  const box = projectOf({
    ...withScripts({ pretest: 'rm -rf docs', test: 'node --version' }),
    ...withOptions(options),
    'docs/guide.md': '# Guide',
  });
  installPacks(box, 'guard-rm', PACK);
  const agent = createAgent(box);
  await agent.prompt();
  await agent.write(CHANGE);
  const [answer] = await runHandlers(box, payloadFor(box, 'Stop', await agent.stop()));
  expect(box.exists('docs')).toBe(!runs);
  expect(answer!.output?.['systemMessage']).toEqual(
    runs ? undefined : expect.stringMatching(/was not run[^]*docs/),
  );
});

test.for(['SIGTERM', 'SIGKILL'] as const)('%s ends all that the tests started', async (signal) => {
  const box = projectOf(withOptions({ checks: ['sleep 100 & echo $! > ../pid; wait'] }));
  let kill = () => {};
  const running = turn(box, CHANGE, { onStart: (hook) => (kill = () => hook.kill(signal)) });
  await vi.waitFor(() => expect(box.read('../pid')).toMatch(/\n/), 60_000);
  kill();
  await running;
  await vi.waitFor(
    () => expect(() => process.kill(Number(box.read('../pid')), 0)).toThrow(),
    20_000,
  );
});

test('finds a failure in the middle of 200 MB of output, in a small heap', async () => {
  const flood = `yes ${'.'.repeat(1000)} | head -n 100000`;
  const checks = [
    `${flood}; echo 'not ok 1 - cart'; echo '  wrong total'; echo ...; ${flood}; exit 1`,
  ];
  const box = projectOf(withOptions({ checks, oldFailures: 'hold' }));
  const { model } = await turn(box, CHANGE, { env: { NODE_OPTIONS: '--max-old-space-size=32' } });
  box.remove();
  expect(model).toMatch(/✗ cart\n {2}wrong total$/);
});
