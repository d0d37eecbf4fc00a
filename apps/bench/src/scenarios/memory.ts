import { commandFor, PROJECT_FILES } from '../commands.ts';
import { processesIn } from '../processes.ts';
import {
  ALL_PACKS,
  installed,
  optionsFile,
  PACKS_AT_STOP,
  repositoryOf,
  withPackages,
} from '../projects.ts';
import { under, type Scenario } from '../scenario.ts';
import { openSession } from '../session.ts';
import { says } from '../timing.ts';

const CALLS = 10_000;
/** As subagents make them. */
const AT_ONCE = 2;

const worker: Scenario = {
  name: 'memory: the worker after 10,000 calls',
  runs: 0,
  goals: [under(100, 'resident MB')],
  async prepare() {
    const session = await openSession(repositoryOf(500, ALL_PACKS, PROJECT_FILES));
    const { pid, megabytes: atFirst } = session.worker();
    let calls = 0;
    async function work(): Promise<void> {
      while (calls < CALLS) {
        const [command, stdout] = commandFor(calls++);
        await session.call('Bash', { command: `${command} # ${calls}` }, () => ({ stdout }));
      }
    }
    await Promise.all(Array.from({ length: AT_ONCE }, work));
    if (session.worker().pid !== pid) throw new Error('the worker was replaced on the way');
    return { 'MB at the start': atFirst, 'resident MB': session.worker().megabytes };
  },
};

const wholeSet: Scenario = {
  name: 'memory: the whole set, in turns that format, lint, test and commit',
  runs: 0,
  async prepare() {
    const box = repositoryOf(2000, PACKS_AT_STOP, {
      ...PROJECT_FILES,
      ...optionsFile({ 'smart-commit': { model: false } }),
      '.prettierrc': '{}',
      'eslint.config.cjs': `module.exports = [require(${JSON.stringify(installed('@eslint/js'))}).configs.recommended];`,
    });
    const session = await openSession(
      withPackages(box, { prettier: 'prettier', eslint: 'eslint' }),
    );
    const sum = (): number => processesIn(box.home).reduce((all, it) => all + it.megabytes, 0);
    let peak = 0;
    const sampling = setInterval(() => (peak = Math.max(peak, sum())), 20).unref();
    for (let turn = 0; turn < 5; turn++) {
      await session.prompt();
      await session.write(`src/order-${turn}.js`, `export const total=${turn}\n`, () => true);
      await session.stop(says(`order-${turn}.js`));
    }
    clearInterval(sampling);
    return {
      'peak MB of all processes together': peak,
      'MB between turns': sum(),
      'of that, the host': session.worker().megabytes,
      Prettier: session.worker('format-on-write').megabytes,
      ESLint: session.worker('lint-on-write').megabytes,
    };
  },
};

export default [worker, wholeSet];
