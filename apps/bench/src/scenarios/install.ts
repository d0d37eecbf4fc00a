import { rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { createSandbox, runProgram, type Sandbox } from '@hooks/kit';
import { withinScripts } from '../goals.ts';
import { ALL_PACKS, repositoryOf } from '../projects.ts';
import type { Contender, Scenario } from '../scenario.ts';

const CLI = fileURLToPath(new URL('../../../install/dist/cli.cjs', import.meta.url));

function verb(box: Sandbox, args: readonly string[], first?: readonly string[]): Contender {
  const argv = (words: readonly string[]): string[] => [process.execPath, CLI, ...words];
  return {
    box,
    argv: argv(args),
    async before() {
      if (first) await runProgram(box, argv(first));
    },
  };
}

/** A verb that writes a new folder each time. */
function scaffold(args: readonly string[]): Contender {
  const box = createSandbox();
  return {
    ...verb(box, args),
    before: () => rmSync(box.path('mine'), { recursive: true, force: true }),
  };
}

function verbsWith(label: string, files: number, packs: readonly string[]): Scenario {
  return {
    name: `install: each verb, with ${label}`,
    runs: 10,
    goals: withinScripts(3, ['--help']),
    async prepare() {
      const [box, changing] = [repositoryOf(files, packs), repositoryOf(files, packs)];
      return {
        '--help': verb(box, ['--help']),
        list: verb(box, ['list']),
        install: verb(changing, ['guard-rm'], ['remove', 'guard-rm']),
        remove: verb(changing, ['remove', 'guard-rm'], ['guard-rm']),
        update: verb(box, ['update']),
        run: verb(box, ['run', 'guard-rm', 'snapshots']),
        explain: verb(box, ['explain', 'rm -rf src']),
        doctor: verb(box, ['doctor']),
        fork: scaffold(['fork', 'guard-rm', 'mine']),
        new: scaffold(['new', 'mine']),
      };
    },
  };
}

export default [
  verbsWith('one pack and 100 files', 100, ['guard-rm']),
  verbsWith('all packs and 20,000 files', 20_000, ALL_PACKS),
];
