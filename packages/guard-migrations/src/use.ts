import { among, parseFlags, type Flags, type Invocation } from '@hooks/shell';
import { conventional, preloadedBy, targetsOf, type Scope, type Target } from '@hooks/targets';
import { launchOf } from './launch.ts';
import type { Action } from './policy.ts';
import { inEnvironment, listedActions, type Call, type Tool } from './tool.ts';
import { LOADERS } from './tools/index.ts';

/** What one invocation changes, and where. */
export interface Use {
  readonly tool: string;
  readonly actions: readonly Action[];
  readonly targets: readonly Target[];
}

/** Variables by which people choose an environment, whatever the tool. */
const STAGES = 'NODE_ENV APP_ENV RAILS_ENV MIX_ENV DJANGO_ENV FLASK_ENV ENVIRONMENT ENV STAGE';

const OWN_SCRIPT: Tool = {
  name: '',
  valued: '--env --stage --url --database-url -h',
  actions: () => [{ effect: 'apply', label: "The project's migration script" }],
  targets({ scope, flag }) {
    const environment = (flag('--env --stage') ?? scope.variable(...STAGES.split(' ')))?.text;
    if (environment) scope.load([`.env.${environment}`]);
    return inEnvironment(
      environment,
      flag('--url --database-url') ? targetsOf(flag('--url --database-url')) : conventional(scope),
    );
  },
};

export async function useOf(invocation: Invocation, scope: Scope): Promise<Use> {
  const launch = launchOf(invocation);
  const tool = (await LOADERS.get(launch?.program ?? '')?.())?.default ?? OWN_SCRIPT;
  const name = tool.name || (launch?.program ?? '');
  const { args } = launch ?? invocation;
  const call = callOf(parseFlags(tool.normalise?.(args) ?? args, tool), invocation, scope);
  const asksForHelp =
    (call.words[0] === 'help' && !tool.client) ||
    call.flags.some((flag) => /^(?:--?help|-h|-\?)$/.test(flag.name) && !flag.value);
  if (asksForHelp) return { tool: name, actions: [], targets: [] };
  scope.load(preloadedBy(invocation));
  const all = [...listedActions(tool, call), ...((await tool.actions?.(call)) ?? [])];
  const actions = all.filter(({ effect }) => effect !== 'read');
  const targets = actions.length > 0 ? await tool.targets(call) : [];
  const stage = tool.client ? undefined : stageOf(invocation);
  return { tool: name, actions, targets: inEnvironment(stage, targets) };
}

function callOf(flags: Flags, invocation: Invocation, scope: Scope): Call {
  return {
    ...flags,
    invocation,
    scope,
    words: flags.operands.map(({ text }) => text),
    flag(names) {
      const last = flags.flags.findLast(({ name }) => among(names, name));
      return scope.argument(last?.value, last?.name);
    },
  };
}

/** An inherited NODE_ENV says nothing about a tool that does not read it. One in the command does. */
function stageOf({ env }: Invocation): string | undefined {
  const variables = STAGES.split(' ').map((name) => env.get(name));
  return variables.find((variable) => variable && variable.origin !== 'inherited')?.value;
}
