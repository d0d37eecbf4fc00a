import { bashPayload, type Sandbox } from '@hooks/kit';
import { withinScriptsAndStatus } from '../goals.ts';
import { asks } from '../guards.ts';
import { manyFiles, repositoryOf } from '../projects.ts';
import { gitStatus, hook, isSilent, type Contender, type Scenario } from '../scenario.ts';

const PACK = 'guard-rm';
const FILES = { '.gitignore': 'node_modules/\ndist/\n' };

function judging(box: Sandbox, command: string, succeeded = isSilent): Contender {
  return hook(box, PACK, () => bashPayload(box, command), succeeded);
}

const scenarios: Scenario[] = [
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
      const options = {
        '.claude/hook-packs.json': JSON.stringify({ [PACK]: { protect: ['data'] } }),
      };
      return Promise.resolve({
        'git status, with an option set': judging(repositoryOf(100, [PACK], options), 'git status'),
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
    goals: withinScriptsAndStatus(2, ['rm -rf node_modules', 'rm -rf a source folder']),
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
