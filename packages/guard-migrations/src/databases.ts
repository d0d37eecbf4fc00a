import type { Context } from '@hooks/core';
import { parseFlags, type Invocation } from '@hooks/shell';
import { portable } from '@hooks/shell/node';
import { launchOf, type Launch } from './launch.ts';
import type { Options } from './options.ts';
import { ownMigrations } from './own-scripts.ts';
import { verdictFor, type Action, type Finding, type Objection } from './policy.ts';
import { conventional } from './target/connection.ts';
import { placeTarget } from './target/place.ts';
import { Scope } from './target/scope.ts';
import type { Target } from './target/target.ts';
import { listedActions, type Call, type Tool } from './tool.ts';
import { LOADERS } from './tools/index.ts';
import { layersAround, type Layers } from './wrappers/layer.ts';

/** Variables by which people choose an environment, whatever the tool. */
const STAGES = [
  'NODE_ENV',
  'APP_ENV',
  'RAILS_ENV',
  'MIX_ENV',
  'DJANGO_ENV',
  'FLASK_ENV',
  'ENVIRONMENT',
  'ENV',
  'STAGE',
];

const OWN_SCRIPT: Tool = {
  name: '',
  actions: () => [{ effect: 'apply', label: "The project's migration script" }],
  targets({ scope, values, invocation: { args } }) {
    const files = args.flatMap(
      ({ text }) => /^(?:--env-file(?:-if-exists)?|dotenv_config_path)=(.+)/.exec(text)?.[1] ?? [],
    );
    scope.load([...files, ...values('--env-file').map(({ text }) => text)].reverse());
    return conventional(scope);
  },
  valued: '--env-file',
};

interface Use {
  readonly tool: string;
  readonly actions: readonly Action[];
  readonly targets: readonly Target[];
}

/** The verdict on everything that a command line does to databases. */
export async function judgeDatabases(
  invocations: readonly Invocation[],
  layers: Layers,
  options: Options,
  context: Context,
): Promise<Objection | undefined> {
  const launches = new Map(invocations.map((each) => [each, launchOf(each)]));
  const scripts = ownMigrations(
    invocations,
    invocations.filter((each) => launches.get(each) && !layers.has(each)),
  );
  const findings: Finding[] = [];
  for (const invocation of invocations) {
    const launch = launches.get(invocation);
    const own = layers.get(invocation);
    if (!launch && !own?.removes && !scripts.includes(invocation)) continue;
    const around = [...layersAround(invocation, layers), ...(own?.removes ? [own] : [])];
    const scope = new Scope(invocation, around, portable(context.projectDir));
    const use: Use = own?.removes
      ? {
          tool: 'docker',
          actions: [{ effect: 'destroy', label: 'volume removal' }],
          targets: own.removes,
        }
      : await useOf(invocation, launch, scope);
    if (use.actions.length === 0) context.note('rule', `${use.tool} only reads: nothing`);
    for (const action of use.actions) {
      for (const found of use.targets) {
        const named = { ...found, ...(action.on && { defaultName: false }), ...action.on };
        const placed = await placeTarget(named, around, scope, options);
        findings.push({ tool: use.tool, action, ...placed, unreadable: scope.unreadable[0] });
      }
    }
  }
  return verdictFor(findings, context);
}

async function useOf(
  invocation: Invocation,
  launch: Launch | undefined,
  scope: Scope,
): Promise<Use> {
  const tool = (await LOADERS.get(launch?.program ?? '')?.())?.default ?? OWN_SCRIPT;
  const { program, args } = launch ?? invocation;
  const flags = parseFlags(tool.normalise?.(args) ?? args, tool);
  const call: Call = {
    ...flags,
    invocation,
    scope,
    words: flags.operands.map(({ text }) => text),
    flag: (names) =>
      scope.argument(
        flags.value(names),
        flags.flags.findLast(({ name }) => names.split(' ').includes(name))?.name,
      ),
  };
  const name = tool.name || (launch ? program : '');
  const asksForHelp = flags.flags.some(
    (flag) => /^(?:--?help|-h|-\?)$/.test(flag.name) && !flag.value,
  );
  const all = asksForHelp
    ? []
    : [...listedActions(tool, call), ...((await tool.actions?.(call)) ?? [])];
  const actions = all.filter(({ effect }) => effect !== 'read');
  if (actions.length === 0) return { tool: name, actions, targets: [] };

  const targets = await tool.targets(call);
  const stage = tool.client
    ? undefined
    : STAGES.map((each) => invocation.env.get(each)).find(Boolean)?.value;
  return {
    tool: name,
    actions,
    targets: (targets.length > 0 ? targets : [{}]).map((target: Target) => ({
      ...target,
      environment: target.environment ?? stage,
    })),
  };
}
