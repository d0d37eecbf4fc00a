import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { bashPayload, runProgram, type Finished, type Sandbox } from '@hooks/kit';
import { manyFiles, repositoryOf } from '../projects.ts';
import {
  gitStatus,
  hook,
  isSilent,
  type Contender,
  type Goal,
  type Scenario,
} from '../scenario.ts';

const PACK = 'guard-rm';
const FILES = {
  '.gitignore': 'node_modules/\ndist/\n',
  'package.json': JSON.stringify({ scripts: { test: 'vitest run' } }),
};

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

const asks = ({ stdout }: Finished): boolean =>
  stdout.includes('"ask"') && !stdout.includes('could not');

function judging(box: Sandbox, command: string, succeeded = isSilent): Contender {
  return hook(box, PACK, () => bashPayload(box, command), succeeded);
}

/** cc-safety-net as its own installer registers it. Silence alone would not show that it judges. */
async function peerCommand(box: Sandbox): Promise<string[]> {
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

function withinGitStatus(contender: string): Goal {
  return {
    what: `${contender} against 2 empty scripts and a git status`,
    ratio: (ms) => ms(contender) / (2 * ms('empty') + ms('git status')),
    atMost: 1,
  };
}

const scenarios: Scenario[] = [
  {
    name: 'guard-rm: ordinary commands',
    runs: 10 * ORDINARY.length,
    goals: [
      {
        what: 'times as fast as cc-safety-net',
        ratio: (ms) => ms('cc-safety-net') / ms(PACK),
        atLeast: 2,
      },
      { what: 'against an empty script', ratio: (ms) => ms(PACK) / ms('empty'), atMost: 1.35 },
    ],
    async prepare() {
      const box = repositoryOf(100, [PACK], FILES);
      const before: Contender['before'] = (run) =>
        bashPayload(box, ORDINARY.at(run % ORDINARY.length) ?? '');
      return {
        [PACK]: hook(box, PACK, before, isSilent),
        'cc-safety-net': { box, argv: await peerCommand(box), before, succeeded: isSilent },
      };
    },
  },
  {
    name: 'guard-rm: deletes and discards, 100 files',
    runs: 15,
    prepare() {
      const box = repositoryOf(100, [PACK], FILES);
      box.write({
        ...manyFiles('dist', 100),
        'notes.txt': 'notes',
        'src/part-0/file-0.ts': 'edited',
      });
      return Promise.resolve({
        'rm -rf dist': judging(box, 'rm -rf dist'),
        'rm notes.txt, with a snapshot': judging(box, 'rm notes.txt'),
        'rm -rf src, with a snapshot': judging(box, 'rm -rf src', asks),
        'git reset --hard, with a snapshot': judging(box, 'git reset --hard', asks),
        'a 1 MB heredoc': judging(
          box,
          `cat > new.txt <<'EOF'\n${'rm -rf is text here\n'.repeat(50_000)}EOF`,
        ),
        snapshots: {
          box,
          argv: [process.execPath, box.path(`.claude/hooks/${PACK}/hook.cjs`), 'snapshots'],
        },
      });
    },
  },
  {
    name: 'guard-rm: 100,000 files',
    runs: 9,
    goals: ['rm -rf node_modules', 'rm -rf a source folder'].map(withinGitStatus),
    prepare() {
      const box = repositoryOf(99_000, [PACK], { ...FILES, ...manyFiles('app', 1000) });
      box.write({ ...manyFiles('node_modules', 100_000), 'app/new.ts': 'not in git' });
      return Promise.resolve({
        'git status': gitStatus(box),
        'rm -rf node_modules': judging(box, 'rm -rf node_modules'),
        'rm -rf a source folder': judging(box, 'rm -rf app', asks),
        'rm -rf 99,000 source files': judging(box, 'rm -rf src', asks),
      });
    },
  },
];

export default scenarios;
