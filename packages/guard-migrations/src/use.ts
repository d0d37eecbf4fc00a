import { among, parseFlags, type Invocation, type Word } from '@hooks/shell';
import {
  conventional,
  inEnvironment,
  isMarkedForTests,
  soundsLikeTest,
  preloadedBy,
  targetsOf,
  testRunOf,
  type Scope,
  type Target,
} from '@hooks/targets';
import { launchOf } from './launch.ts';
import type { Action } from './policy.ts';
import { listedActions, UNKNOWN_COMMAND, type Call, type Tool } from './tool.ts';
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
  actions: () => [{ effect: 'apply', label: "The project's migration script", isRepeatable: true }],
  targets({ scope, flag }) {
    const environment = (flag('--env --stage') ?? scope.variable(...STAGES.split(' ')))?.text;
    if (environment) scope.load([`.env.${environment}`]);
    return inEnvironment(
      environment,
      flag('--url --database-url') ? targetsOf(flag('--url --database-url')) : conventional(scope),
    );
  },
};

export async function useOf(scope: Scope): Promise<Use> {
  const { invocation } = scope;
  const launch = launchOf(invocation);
  const tool = (await LOADERS.get(launch?.program ?? '')?.())?.default ?? OWN_SCRIPT;
  const name = tool.name || (launch?.program ?? '');
  const { args } = launch ?? invocation;
  const call = callOf(tool, tool.normalise?.(args) ?? args, scope);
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

/** A flag that the tool's entry does not list may take a value, if only that shows a known command. */
function callOf(tool: Tool, args: readonly Word[], scope: Scope): Call {
  const withValued = (valued = ''): Call => {
    const flags = parseFlags(args, { ...tool, valued });
    return {
      ...flags,
      invocation: scope.invocation,
      scope,
      words: flags.operands.map(({ text }) => text),
      flag(names) {
        const last = flags.flags.findLast(({ name }) => among(names, name));
        return scope.argument(last?.value, last?.name);
      },
    };
  };
  const isKnown = (call: Call): boolean =>
    listedActions(tool, call).some((action) => action !== UNKNOWN_COMMAND);
  const plain = withValued(tool.valued);
  if (tool.commands === undefined || isKnown(plain)) return plain;
  const bare = plain.flags
    .filter(({ value }) => !value)
    .map(({ name }) => name)
    .slice(0, 8);
  const guesses = [...bare, bare.join(' ')].map((names) => withValued(`${tool.valued} ${names}`));
  return guesses.find(isKnown) ?? plain;
}

/** Tests may do anything to their database, but most leave it alone, so only production matters. */
export async function testUse(scope: Scope): Promise<Use> {
  const { targets, wipedBy } = await testRunOf(scope);
  // A database that the tests' own setup names is there to be emptied.
  const action: Action =
    wipedBy && !targets.every(isMarkedForTests)
      ? { effect: 'destroy', label: `${wipedBy} in the tests` }
      : { effect: 'test', label: 'Running the tests', isRepeatable: true };
  return {
    tool: '',
    actions: [action],
    targets: targets.filter(
      ({ database = '' }) => !soundsLikeTest(database.replace(/^.*[\\/]/, '')),
    ),
  };
}

/** An inherited NODE_ENV says nothing about a tool that does not read it. One in the command does. */
function stageOf({ env }: Invocation): string | undefined {
  const variables = STAGES.split(' ').map((name) => env.get(name));
  return variables.find((variable) => variable && variable.origin !== 'inherited')?.value;
}
