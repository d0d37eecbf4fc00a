import { at, inEnvironment, readData, targetsOf, type Scope, type Table } from '@hooks/targets';
import type { Call, Tool } from '../tool.ts';

const NO_DATABASE = /redis|cache|bus|storage|blob|insights|rabbit|queue/i;

export default {
  name: 'dotnet ef',
  valued:
    '--connection -p --project -s --startup-project -c --context --configuration --framework --environment',
  // What follows `--` goes to the app, which reads --environment too.
  normalise: (args) => args.filter(({ text }) => text !== '--'),
  read: ['--dry-run'],
  destroy: ['database drop', 'database update 0'],
  rollback: ['migrations remove --force|-f'],
  apply: ['database update'],
  commands: 'database|migrations .+',
  others: ['migrations add|bundle|has-pending-model-changes|list|remove|script'],
  actions: (call) => (goesBack(call) ? [{ effect: 'rollback', label: 'database update' }] : []),
  async targets({ scope, flag, invocation }) {
    const environment = (
      flag('--environment') ?? scope.variable('ASPNETCORE_ENVIRONMENT', 'DOTNET_ENVIRONMENT')
    )?.text;
    if (flag('--connection')) return inEnvironment(environment, targetsOf(flag('--connection')));
    scope.enter(folderOf(flag('-s --startup-project') ?? flag('-p --project')));
    const stage = environment ?? 'Development';
    const strings: Table = new Map();
    for (const file of [
      'appsettings.json',
      `appsettings.${stage}.json`,
      stage === 'Development' ? secretsOf(scope) : undefined,
    ]) {
      const config = await readData(scope, file);
      const nested = at(config, 'ConnectionStrings');
      if (nested instanceof Map) nested.forEach((value, name) => strings.set(name, value));
      for (const [key, value] of config instanceof Map ? config : []) {
        if (key.startsWith('ConnectionStrings:')) strings.set(key.replace(/^\w+:/, ''), value);
      }
    }
    for (const name of invocation.env
      .names()
      .filter((each) => /^ConnectionStrings__/i.test(each))) {
      strings.set(name.replace(/^[a-z]+__/i, ''), scope.variable(name));
    }
    const databases = [...strings].filter(([name]) => !NO_DATABASE.test(name));
    const context = flag('-c --context')?.text.replace(/(?:Db)?Context$/, '') ?? 'Default';
    const likely = databases.filter(([name]) => name.startsWith(context));
    return inEnvironment(
      environment,
      targetsOf((likely.length > 0 ? likely : databases).map(([, value]) => value)),
    );
  },
} satisfies Tool;

/** Whether the update names a migration that has later ones. */
function goesBack({ words: [noun, verb, name], scope, flag }: Call): boolean {
  if (noun !== 'database' || verb !== 'update' || !name) return false;
  const folder = folderOf(flag('-p --project')) ?? '.';
  const files = ['Migrations', 'Data/Migrations'].flatMap((each) =>
    scope.list(`${folder}/${each}`),
  );
  const migrations = files.filter((file) => /\/\d+_\w+\.cs$/.test(file));
  return migrations
    .slice(0, -1)
    .some((file) => file.endsWith(`_${name}.cs`) || file.endsWith(`/${name}.cs`));
}

function folderOf(project: { text: string } | undefined): string | undefined {
  return project?.text.replace(/[^\\/]+\.[cf]sproj$/, '.');
}

function secretsOf(scope: Scope): string | undefined {
  const project = scope.read(scope.list('.').find((file) => file.endsWith('.csproj')));
  const id = /<UserSecretsId>([^<]+)/.exec(project ?? '')?.[1];
  const appData = scope.variable('APPDATA')?.text;
  const root = appData
    ? `${appData}/Microsoft/UserSecrets`
    : `${scope.home}/.microsoft/usersecrets`;
  return id && `${root}/${id}/secrets.json`;
}
