import { execFileSync } from 'node:child_process';
import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import type { Sandbox } from '@hooks/kit';
import { PROJECT_FILES } from '../commands.ts';
import { manyFiles, repositoryOf } from '../projects.ts';
import type { Scenario } from '../scenario.ts';
import { openSession, total } from '../session.ts';
import { gitStatus, says } from '../timing.ts';

const TURNS = 1000;

function storedKilobytes({ home }: Sandbox): number {
  const store = join(home, '.local/state/hook-packs/timeline');
  return Number.parseInt(String(execFileSync('du', ['-sk', '--apparent-size', store])));
}

const growth: Scenario = {
  name: 'timeline: 1,000 turns that each rewrite 1 kB, beside 1 MB of uncommitted work',
  runs: 0,
  async prepare() {
    const box = repositoryOf(100, ['guard-rm']);
    box.write({ 'draft.txt': 'A line of the draft.\n'.repeat(50_000) });
    const { prompt, write, stop } = await openSession(box);
    await stop();
    const atFirst = storedKilobytes(box);
    for (let turn = 0; turn < TURNS; turn++) {
      await prompt();
      await write('notes.txt', `Turn ${turn}.`.padEnd(1024, '\n'));
    }
    await stop();
    return {
      'kB stored at first': atFirst,
      'kB more a turn': (storedKilobytes(box) - atFirst) / TURNS,
    };
  },
};

const bulk: Scenario = {
  name: 'timeline: 50,000 untracked files and a 5 GB file',
  runs: 5,
  async prepare() {
    const box = repositoryOf(100, ['guard-rm'], PROJECT_FILES);
    box.write({ ...manyFiles('data', 50_000), 'disk.img': '' });
    truncateSync(box.path('disk.img'), 5 * 2 ** 30);
    const { bash, stop } = await openSession(box);
    const script = (): Promise<number> => total(bash('sh scripts/check.sh'));
    return {
      'ms for the first call': await script(),
      'ms for the Stop with the one notice': await stop(says(/data.*disk\.img|disk\.img.*data/s)),
      'kB stored': storedKilobytes(box),
      'git status': gitStatus(box),
      'a later call': script,
      'a later Stop': () => stop(),
    };
  },
};

export default [growth, bulk];
