import {
  configured,
  inEnvironment,
  isReference,
  readCode,
  type Table,
  type Value,
} from '@hooks/targets';
import type { Tool } from '../tool.ts';

export default {
  name: 'mix',
  valued: '-r --repo -n --step --to -v',
  tasks: true,
  // The commas are those of `mix do a, b`.
  destroy: ['ecto.(drop|reset),?', 'ecto.rollback,? --all'],
  rollback: ['ecto.rollback,?'],
  apply: ['ecto.(migrate|create|load|setup),?'],
  commands: 'ecto\\..+',
  others: ['ecto.(gen\\..+|migrations|dump),?'],
  async targets({ scope, flag }) {
    scope.enterProject('config/config.exs', 'mix.exs');
    const environment = scope.variable('MIX_ENV')?.text ?? 'dev';
    const current = (): Value => ({ text: environment, from: '' });
    const repos = new Map<string, Table>();
    const config = ([, repo]: readonly Value[], settings: Table): undefined => {
      if (!isReference(repo) || !/Repo/.test(repo.path)) return;
      repos.set(repo.path, new Map([...(repos.get(repo.path) ?? []), ...settings]));
    };
    for (const name of ['config', environment, `${environment}.secret`, 'runtime']) {
      await readCode(scope, `config/${name}.exs`, 'elixir', {
        calls: { config, config_env: current },
        globals: { Mix: new Map([['env', current]]) },
      });
    }
    const chosen = repos.get(flag('-r --repo')?.text ?? '') ?? [...repos.values()];
    return inEnvironment(
      environment,
      configured(scope, repos.size > 0 ? chosen : scope.variable('DATABASE_URL')),
    );
  },
} satisfies Tool;
