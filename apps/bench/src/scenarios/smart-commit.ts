import { conversation } from '../conversation.ts';
import { withinScriptsAndStatus } from '../goals.ts';
import { repositoryOf } from '../projects.ts';
import { gitStatus, hook, isSilent, type Scenario } from '../scenario.ts';

const PACK = 'smart-commit';
const OPTIONS = { '.claude/hook-packs.json': JSON.stringify({ [PACK]: { model: false } }) };

function alone(files: number, runs: number): Scenario {
  return {
    name: `${PACK}, ${files.toLocaleString('en')} files`,
    runs,
    goals: withinScriptsAndStatus(1.5, ['prompt', 'Stop, no change', 'Stop, only reads']),
    async prepare() {
      const box = repositoryOf(files, [PACK], OPTIONS);
      box.git('switch', '-c', 'feature');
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

export default [alone(1000, 30), alone(100_000, 5)];
