import { rmSync } from 'node:fs';
import { createSandbox, type Sandbox } from '@hooks/kit';
import { ALL_PACKS, CLI, repositoryOf } from '../projects.ts';
import { ratio, type Contender, type Scenario } from '../scenario.ts';
import { timed } from '../timing.ts';

function verb(box: Sandbox, ...args: string[]): Promise<number> {
  return timed(box, [process.execPath, CLI, ...args]);
}

/** A verb that writes a new folder each time. */
function scaffold(...args: string[]): Contender {
  const box = createSandbox();
  return () => verb(box, ...args).finally(() => rmSync(box.path('mine'), { recursive: true }));
}

const scenario: Scenario = {
  name: 'install: each verb, with all packs and 20,000 files',
  runs: 3,
  warmUps: 0,
  goals: [ratio('--help', 'empty', { atMost: 3 })],
  async prepare() {
    const box = repositoryOf(20_000, ALL_PACKS);
    const install = (): Promise<number> => verb(box, 'guard-rm');
    const remove = (): Promise<number> => verb(box, 'remove', 'guard-rm');
    return {
      '--help': () => verb(box, '--help'),
      list: () => verb(box, 'list'),
      install: () => remove().then(install),
      remove: () => remove().finally(install),
      update: () => verb(box, 'update'),
      status: () => verb(box, 'status'),
      run: () => verb(box, 'run', 'guard-rm', 'snapshots'),
      explain: () => verb(box, 'explain', 'rm -rf src'),
      doctor: () => verb(box, 'doctor'),
      fork: scaffold('fork', 'guard-rm', 'mine'),
      new: scaffold('new', 'mine'),
    };
  },
};

export default [scenario];
