import { randomUUID } from 'node:crypto';
import { createAgent, payloadFor, runHook, type Fields, type Sandbox } from '@hooks/kit';
import { repositoryOf } from '../projects.ts';
import {
  gitStatus,
  hook,
  isSilent,
  type Contender,
  type Goal,
  type Scenario,
} from '../scenario.ts';

const PACK = 'smart-commit';
const THREE = ['format-on-write', 'stop-until-tests-pass', PACK];
const OPTIONS = { '.claude/hook-packs.json': JSON.stringify({ [PACK]: { model: false } }) };

/** It could have written a file, so the Stop must look at the tree. */
const HARMLESS = 'sh -c true';

/** Time as a share of what is allowed: so many empty scripts, plus one `git status`. */
function within(scripts: number, contender: string): Goal {
  return {
    what: `${contender} ÷ (${scripts} × empty + git status)`,
    ratio: (ms) => ms(contender) / (scripts * ms('empty') + ms('git status')),
    atMost: 1,
  };
}

/** Starts the packs at once, as the client does. */
async function fire(box: Sandbox, packs: readonly string[], payload: Fields): Promise<void> {
  const runs = packs.map((pack) =>
    runHook(box, box.path(`.claude/hooks/${pack}/hook.cjs`), payload),
  );
  const noisy = (await Promise.all(runs)).find((finished) => !isSilent(finished));
  if (noisy) throw new Error(`a pack spoke: ${noisy.stdout}${noisy.stderr}`);
}

/** Gives the payload of a new prompt, or of a Stop after one shell command. */
function conversation(
  box: Sandbox,
  packs: readonly string[],
): Record<'prompt' | 'stop', (command?: string) => Promise<Fields>> {
  const agent = createAgent(box, randomUUID());
  const prompt = async (): Promise<Fields> => payloadFor(box, 'UserPromptSubmit', agent.prompt());
  const stop = async (command = HARMLESS): Promise<Fields> => {
    await fire(box, packs, await prompt());
    agent.bash(command);
    return payloadFor(box, 'Stop', agent.stop());
  };
  return { prompt, stop };
}

function checkoutOf(files: number, packs: readonly string[]): Sandbox {
  const box = repositoryOf(files, packs, OPTIONS);
  box.git('switch', '-c', 'feature');
  return box;
}

function alone(files: number, runs: number): Scenario {
  return {
    name: `${PACK}, ${files.toLocaleString('en')} files`,
    runs,
    goals: [within(1.5, 'prompt'), within(1.5, 'Stop, no change'), within(1.5, 'Stop, only reads')],
    async prepare() {
      const box = checkoutOf(files, [PACK]);
      const [first, second, third] = [
        conversation(box, [PACK]),
        conversation(box, [PACK]),
        conversation(box, [PACK]),
      ];
      return {
        'git status': gitStatus(box),
        prompt: hook(box, PACK, () => first.prompt(), isSilent),
        'Stop, no change': hook(box, PACK, () => second.stop(), isSilent),
        'Stop, only reads': hook(box, PACK, () => second.stop('git log -1'), isSilent),
        'Stop, a commit with no model': hook(
          box,
          PACK,
          () => third.stop('echo 1 >> notes.txt'),
          ({ stdout }) => stdout.includes(' notes.txt"'),
        ),
      };
    },
  };
}

const together: Scenario = {
  name: `${PACK} with the formatter and the gate, 20,000 files`,
  runs: 20,
  goals: [within(3, 'prompt'), within(3, 'Stop, no change')],
  async prepare() {
    const box = checkoutOf(20_000, THREE);
    const all = (event: 'prompt' | 'stop'): Contender => {
      const next = conversation(box, THREE)[event];
      const measure = async (): Promise<number> => {
        const payload = await next();
        const start = performance.now();
        await fire(box, THREE, payload);
        return performance.now() - start;
      };
      return { box, argv: [], measure };
    };
    return { 'git status': gitStatus(box), prompt: all('prompt'), 'Stop, no change': all('stop') };
  },
};

export default [alone(1000, 30), alone(100_000, 5), together];
