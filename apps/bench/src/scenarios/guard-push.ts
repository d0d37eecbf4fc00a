import { bashPayload, type Sandbox } from '@hooks/kit';
import { asks } from '../guards.ts';
import { manyFiles, repositoryOf } from '../projects.ts';
import { gitStatus, hook, isSilent, type Contender, type Scenario } from '../scenario.ts';

const PACK = 'guard-push';

function judging(box: Sandbox, command: string, succeeded = isSilent): Contender {
  return hook(box, PACK, () => bashPayload(box, command), succeeded);
}

/** A feature branch with `changed` files in an outgoing commit, and as many not yet added. */
function pushes(files: number, changed: number): Scenario {
  return {
    name: `${PACK}: pushes, ${files} files, ${changed} outgoing`,
    runs: 10,
    prepare() {
      const box = repositoryOf(files, [PACK]);
      box.git('remote', 'add', 'origin', '../remote.git');
      box.git('update-ref', 'refs/remotes/origin/main', 'HEAD');
      box.git('switch', '-qc', 'feature');
      box.write(manyFiles('committed', changed));
      box.git('add', '-A');
      box.git('commit', '-qm', 'Add a feature');
      box.write(manyFiles('new', changed));
      return Promise.resolve({
        'git status': gitStatus(box),
        'force main': judging(box, 'git push -f origin main', ({ stdout }) =>
          stdout.includes('"deny"'),
        ),
        'push main': judging(box, 'git push origin main', asks),
        'push feature': judging(box, 'git push -u origin HEAD'),
        'add, commit, push': judging(box, 'git add -A && git commit -m Fix && git push'),
      });
    },
  };
}

export default [pushes(100, 10), pushes(20_000, 2000)] satisfies Scenario[];
