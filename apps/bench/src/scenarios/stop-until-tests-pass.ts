import type { Files } from '@hooks/kit';
import { optionsFile, repositoryOf } from '../projects.ts';
import { ratio, type Scenario } from '../scenario.ts';
import { openSession, type Session } from '../session.ts';
import { says } from '../timing.ts';

const PACK = 'stop-until-tests-pass';
const PARTS = Array.from({ length: 10 }, (_, index) => `part-${index}`);
const SCRIPTS = { test: 'node --test --test-concurrency=1' };
const STATE = 'packages/part-3/state';
const [SUITE, GREEN, RED, ONE] = [
  'ms for npm test',
  'ms for a Stop after its own green run',
  'ms for a second red Stop',
  'ms for a Stop after a change in 1 of 10 packages',
];

/** Four tests of half a second. In `part-3` the last one fails while `state` says so. */
const suiteOf = (part: string): string => `const test = require('node:test');
for (const index of [1, 2, 3, 4]) test('${part} case ' + index, async () => {
  await require('node:timers/promises').setTimeout(500);
  if ('${part}' + index === 'part-34') require('assert').doesNotMatch(require('fs').readFileSync(__dirname + '/state', 'utf8'), /red/);
});`;

function project(manifest: object, files: Files = {}): Promise<Session> {
  const suites = PARTS.flatMap((part) => [
    [`packages/${part}/a.test.js`, suiteOf(part)],
    [`packages/${part}/state`, ''],
  ]);
  const all = { ...Object.fromEntries(suites), 'package.json': JSON.stringify(manifest), ...files };
  return openSession(
    repositoryOf(1000, [PACK], { ...all, ...optionsFile({ [PACK]: { maxAttempts: 100 } }) }),
  );
}

const scenario: Scenario = {
  name: `${PACK}: a suite of 20 s`,
  runs: 0,
  goals: [
    ratio(GREEN, SUITE, { atMost: 1 / 20 }),
    ratio(RED, SUITE, { atMost: 1 / 5 }),
    ratio(ONE, SUITE, { atMost: 1 / 5 }),
  ],
  async prepare() {
    const members = PARTS.map((name) => [
      `packages/${name}/package.json`,
      JSON.stringify({ name, scripts: SCRIPTS }),
    ]);
    const green = await project({ scripts: SCRIPTS });
    const red = await project({ scripts: SCRIPTS });
    const workspace = await project(
      { workspaces: ['packages/*'], scripts: { test: 'npm test --workspaces' } },
      Object.fromEntries(members),
    );
    const redStop = (text: string): Promise<number> =>
      red.write(STATE, text).then(() => red.stop(says('part-3 case 4')));
    async function suite(): Promise<number> {
      await green.write(STATE, 'green');
      const start = performance.now();
      const { before, after } = await green.bash('npm test');
      return performance.now() - start - before - after;
    }
    // The suite mostly sleeps, so its two whole runs can share the time.
    const [suiteMs] = await Promise.all([suite(), redStop('red')]);
    return {
      [SUITE]: suiteMs,
      [GREEN]: await green.stop(),
      [RED]: await redStop('still red'),
      [ONE]: await workspace.write(STATE, 'green').then(() => workspace.stop()),
    };
  },
};

export default [scenario];
