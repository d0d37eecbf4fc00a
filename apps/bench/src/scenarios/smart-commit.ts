import { chmodSync } from 'node:fs';
import { optionsFile, repositoryOf } from '../projects.ts';
import type { Contender, Scenario } from '../scenario.ts';
import { openSession } from '../session.ts';
import { gitStatus, says } from '../timing.ts';

const PACK = 'smart-commit';
const [PLAIN, HOOKED] = ['with no git hooks', 'with a pre-commit hook'];

const commits = (files: number): Scenario => ({
  name: `${PACK}: a commit with no model, ${files.toLocaleString('en')} files`,
  runs: 5,
  warmUps: 1,
  goals: [
    {
      what: 'what a hook adds ÷ (git status + 300 ms)',
      value: ({ of, added }) => added(HOOKED, PLAIN) / (of('git status') + 300),
      atMost: 1,
    },
  ],
  async prepare() {
    const box = repositoryOf(files, [PACK], optionsFile({ [PACK]: { model: false } }));
    box.write({ '.git/hooks/pre-commit': '#!/bin/sh\n' });
    const { prompt, bash, stop } = await openSession(box);
    // Git runs only a hook that is executable.
    const commit =
      (mode: number): Contender =>
      async () => {
        chmodSync(box.path('.git/hooks/pre-commit'), mode);
        await prompt();
        await bash('echo 1 >> notes.txt');
        return stop(says(' notes.txt"'));
      };
    return { 'git status': gitStatus(box), [PLAIN]: commit(0o644), [HOOKED]: commit(0o755) };
  },
});

export default [commits(1000), commits(20_000)];
