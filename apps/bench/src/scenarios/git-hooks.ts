import { chmodSync } from 'node:fs';
import { conversation } from '../conversation.ts';
import { repositoryOf } from '../projects.ts';
import { gitStatus, hook, type Scenario } from '../scenario.ts';

const PACK = 'smart-commit';
const OPTIONS = { '.claude/hook-packs.json': JSON.stringify({ [PACK]: { model: false } }) };
const [PLAIN, HOOKED] = ['a commit with no git hooks', 'a commit with a pre-commit hook'];

const scenario: Scenario = {
  name: `${PACK} and git hooks, 20,000 files`,
  runs: 5,
  goals: [
    {
      what: 'what a hook adds ÷ (git status + 300 ms)',
      ratio: (ms) => (ms(HOOKED) - ms(PLAIN)) / (ms('git status') + 300),
      atMost: 1,
    },
  ],
  async prepare() {
    const box = repositoryOf(20_000, [PACK], OPTIONS);
    box.git('switch', '-c', 'feature');
    box.write({ '.git/hooks/pre-commit': '#!/bin/sh\n' });
    const talk = conversation(box, [PACK]);
    // Git runs only a hook that is executable.
    const commit = (mode: number): ReturnType<typeof hook> =>
      hook(
        box,
        PACK,
        () => {
          chmodSync(box.path('.git/hooks/pre-commit'), mode);
          return talk.stop('echo 1 >> notes.txt');
        },
        ({ stdout }) => stdout.includes(' notes.txt"'),
      );
    return { 'git status': gitStatus(box), [PLAIN]: commit(0o644), [HOOKED]: commit(0o755) };
  },
};

export default [scenario];
