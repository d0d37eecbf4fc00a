import { bashPayload } from '@hooks/kit';
import { asks } from '../guards.ts';
import { repositoryOf } from '../projects.ts';
import { hook, isSilent, type Contender, type Scenario } from '../scenario.ts';

export default [
  {
    name: 'guard-infra and guard-kill',
    runs: 10,
    prepare() {
      const box = repositoryOf(10, ['guard-infra', 'guard-kill']);
      box.write({ [`${box.home}/.kube/config`]: 'current-context: prod-eu\n' });
      const judging = (pack: string, command: string, succeeded = isSilent): Contender =>
        hook(box, pack, () => bashPayload(box, command), succeeded);
      return Promise.resolve({
        'kubectl get': judging('guard-infra', 'kubectl get pods'),
        'kubectl scale': judging('guard-infra', 'kubectl scale deploy/api --replicas 0', asks),
        'pkill, no match': judging('guard-kill', 'pkill -x no-such-program'),
      });
    },
  },
] satisfies Scenario[];
