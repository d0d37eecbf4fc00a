import { createAgent, payloadFor, runHook, runProgram, type Fields, type Files } from '@hooks/kit';
import { repositoryOf } from '../projects.ts';
import { hook, isSilent, type Contender, type Scenario } from '../scenario.ts';

const PACK = 'stop-until-tests-pass';
const PARTS = Array.from({ length: 10 }, (_, index) => `part-${index}`);
const RUN = 'node --test --test-concurrency=1';

/** Four tests of half a second. In `part-3` the last one fails while `state` says so. */
const suiteOf = (part: string): string => `const test = require('node:test');
for (const index of [1, 2, 3, 4]) test('${part} case ' + index, async () => {
  await require('node:timers/promises').setTimeout(500);
  if ('${part}' + index === 'part-34') require('assert').doesNotMatch(require('fs').readFileSync(__dirname + '/state', 'utf8'), /red/);
});`;

function project(files: Files) {
  const suites = PARTS.flatMap((part) => [
    [`packages/${part}/a.test.js`, suiteOf(part)],
    [`packages/${part}/state`, ''],
  ]);
  const options = { '.claude/hook-packs.json': JSON.stringify({ [PACK]: { maxAttempts: 100 } }) };
  const box = repositoryOf(1000, [PACK], { ...Object.fromEntries(suites), ...options, ...files });
  const agent = createAgent(box);
  const fire = async (event: 'UserPromptSubmit' | 'PostToolUse' | 'Stop', fields: Fields) =>
    runHook(box, box.path(`.claude/hooks/${PACK}/hook.cjs`), payloadFor(box, event, fields));
  const change = (text: string) => agent.write({ 'packages/part-3/state': text });
  const stopAfter = async (text: string): Promise<Fields> => {
    await change(text);
    return payloadFor(box, 'Stop', await agent.stop());
  };
  return { box, agent, fire, change, stopAfter };
}

async function timed(work: () => Promise<boolean>): Promise<number> {
  const start = performance.now();
  if (!(await work())) throw new Error('a step did not do its job');
  return performance.now() - start;
}

const manifest = (fields: object): string => JSON.stringify(fields);
const share = (what: string, atMost: number) => ({
  what: `${what} ÷ npm test`,
  ratio: (ms: (contender: string) => number) => ms(what) / ms('npm test'),
  atMost,
});

export default [
  {
    name: `${PACK}: a suite of 20 s`,
    runs: 1,
    goals: [
      share('stop after its own green run', 1 / 20),
      share('second red stop', 1 / 5),
      share('stop after a change in 1 of 10 packages', 1 / 5),
    ],
    async prepare(): Promise<Record<string, Contender>> {
      const single = { 'package.json': manifest({ scripts: { test: RUN } }) };
      const members = PARTS.map((name) => [
        `packages/${name}/package.json`,
        manifest({ name, scripts: { test: RUN } }),
      ]);
      const [green, red] = [project(single), project(single)];
      const workspace = project({
        'package.json': manifest({
          workspaces: ['packages/*'],
          scripts: { test: 'npm test --workspaces' },
        }),
        ...Object.fromEntries(members),
      });
      for (const { agent, fire } of [green, red, workspace])
        await fire('UserPromptSubmit', await agent.prompt());
      await green.change('green');

      // The suite mostly sleeps, so its two whole runs can share the time. Each is made once.
      const [suiteMs] = await Promise.all([
        timed(async () => (await runProgram(green.box, ['npm', 'test'])).exitCode === 0),
        red.stopAfter('red').then((payload) => red.fire('Stop', payload)),
      ]);
      await green.fire('PostToolUse', { tool_name: 'Bash', tool_input: { command: 'npm test' } });
      const payload = await green.agent.stop();
      const greenMs = await timed(async () => isSilent(await green.fire('Stop', payload)));
      const once = (ms: number): Contender => ({
        box: green.box,
        argv: [],
        measure: async () => ms,
      });
      const changed = await workspace.stopAfter('green');
      const workspaceMs = await timed(async () => isSilent(await workspace.fire('Stop', changed)));
      return {
        'npm test': once(suiteMs),
        'stop after its own green run': once(greenMs),
        'second red stop': hook(
          red.box,
          PACK,
          (run) => red.stopAfter(`red ${run}`),
          ({ stdout }) => stdout.includes('part-3 case 4'),
        ),
        'stop after a change in 1 of 10 packages': once(workspaceMs),
      };
    },
  },
] satisfies Scenario[];
