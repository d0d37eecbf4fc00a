import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { bashPayload, runProgram, type Finished, type Sandbox } from '@hooks/kit';
import { withinScripts } from './goals.ts';
import { repositoryOf } from './projects.ts';
import { hook, isSilent, type Contender, type Goal, type Scenario } from './scenario.ts';

/** One a run, in turn. */
const ORDINARY = [
  'git status',
  'npm test',
  'ls -la src | grep part',
  'git commit -m "Fix the cart total"',
  'cat package.json',
  'grep -rn "value" src | head -20',
  'git diff --stat && git log --oneline -5',
];

/** An ask that is a judgement, not a failure to reach one. */
export function asks({ stdout }: Finished): boolean {
  return stdout.includes('"ask"') && !stdout.includes('could not');
}

/** Guards on everyday commands, beside the best peer. */
export function ordinaryCommands(packs: readonly string[]): Scenario {
  return {
    name: 'guards: ordinary commands',
    runs: 20 * ORDINARY.length,
    goals: [
      ...packs.map((pack): Goal => ({
        what: `cc-safety-net ÷ ${pack}`,
        ratio: (ms) => ms('cc-safety-net') / ms(pack),
        atLeast: 2,
      })),
      ...withinScripts(1.35, packs),
    ],
    async prepare() {
      const manifest = JSON.stringify({ scripts: { test: 'vitest run' } });
      const box = repositoryOf(100, packs, { 'package.json': manifest });
      const before: Contender['before'] = (run) =>
        bashPayload(box, ORDINARY.at(run % ORDINARY.length) ?? '');
      return {
        ...Object.fromEntries(packs.map((pack) => [pack, hook(box, pack, before, isSilent)])),
        'cc-safety-net': { box, argv: await peerCommand(box), before, succeeded: isSilent },
      };
    },
  };
}

/** cc-safety-net as its own installer registers it. Silence alone would not show that it judges. */
export async function peerCommand(box: Sandbox): Promise<string[]> {
  const manifest = createRequire(import.meta.url).resolve('cc-safety-net/package.json');
  const script = join(dirname(manifest), 'dist/bin/cc-safety-net.js');
  const argv = [process.execPath, script, 'hook', '--claude-code'];
  const stdin = JSON.stringify(bashPayload(box, 'git reset --hard'));
  const { stdout, stderr } = await runProgram(box, argv, { stdin });
  if (!/"deny".*reset --hard/s.test(stdout)) {
    throw new Error(`cc-safety-net did not judge the payload: ${stdout}${stderr}`);
  }
  return argv;
}
