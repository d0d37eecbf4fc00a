import { isReference, type Table, type Value } from '@hooks/shell/code';
import { configured, inEnvironment, readCode } from '@hooks/targets';
import type { Tool } from '../tool.ts';

export const ecto: Tool = {
  valued: '-r --repo -n --step --to -v',
  tasks: true,
  // The commas are those of `mix do a, b`.
  destroy: ['ecto.(drop|reset),?', 'ecto.rollback,? --all'],
  rollback: ['ecto.rollback,?'],
  apply: ['ecto.(migrate|create|load|setup),?'],
  commands: 'ecto\\..+',
  others: ['ecto.(gen\\..+|migrations|dump),?'],
  async targets({ scope, text, variable }) {
    scope.enterProject('config/config.exs', 'mix.exs');
    const environment = variable('MIX_ENV')?.text ?? 'dev';
    const current = (): Value => ({ text: environment, from: '' });
    const repos = new Map<string, Table>();
    const config = ([, repo]: readonly Value[], settings: Table): undefined => {
      if (!isReference(repo) || !/Repo/.test(repo.path)) return;
      repos.set(repo.path, new Map([...(repos.get(repo.path) ?? []), ...settings]));
    };
    const hooks = {
      calls: { config, config_env: current },
      globals: { Mix: new Map([['env', current]]) },
    };
    for (const name of ['config', environment, `${environment}.secret`, 'runtime'])
      await readCode(scope, `config/${name}.exs`, 'elixir', hooks);
    const chosen = repos.get(text('-r --repo') ?? '') ?? [...repos.values()];
    const connection = repos.size > 0 ? chosen : variable('DATABASE_URL');
    return inEnvironment(environment, configured(scope, connection));
  },
};
