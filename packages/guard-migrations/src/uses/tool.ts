import { Call, callsOf, classify, inEnvironment, matchOf, type Scope } from '@hooks/targets';
import { launchOf } from '../launch.ts';
import type { Action, Use } from '../policy.ts';
import { PROGRAMS } from '../programs.ts';
import { EFFECTS, type Tool } from '../tool.ts';
import * as tools from '../tools/index.ts';
import { ownScript, STAGES } from '../tools/own-script.ts';

/** What a known tool, or a project's own migration script, does to a database. */
export async function toolUse(scope: Scope): Promise<Use> {
  const { program = '', args } = launchOf(scope.invocation) ?? {};
  const key = PROGRAMS.get(program);
  const tool = key ? tools[key] : ownScript;
  const calls = callsOf(tool, scope, args);
  const { call, actions } = await actionsOf(tool, calls);
  const targets = call && actions.length > 0 ? await tool.targets(call) : [];
  // An inherited NODE_ENV says nothing about a tool that does not read it. One in the command does.
  const stages = tool.client ? [] : STAGES.map((name) => scope.invocation.env.get(name));
  const stage = stages.find((variable) => variable && variable.origin !== 'inherited')?.value;
  return { tool: tool.name ?? program, actions, targets: inEnvironment(stage, targets) };
}

/** What a tool does, with the way to read its arguments that showed it. */
async function actionsOf(tool: Tool, calls: Call[]): Promise<{ call?: Call; actions: Action[] }> {
  let [call] = calls;
  if (!call || (call.words[0] === 'help' && !tool.client)) return { actions: [] };
  const { scope, flags, operands } = call;
  const judged = Object.entries(tool.actions ?? {});
  const others = [...(tool.others ?? []), ...judged.map(([pattern]) => pattern)];
  const lists = { ...tool, others };
  const commands = tool.tasks
    ? operands.map((task) => [new Call(scope, { flags, operands: [task] })])
    : [calls];

  const actions: Action[] = [];
  for (const each of commands) {
    const match = await classify(lists, EFFECTS, each);
    if (!match || match.effect === 'read') continue;
    const { effect, label } = match;
    if (!tool.tasks) call = match.call;
    if (effect === 'unknown' && tool.others)
      actions.push({ effect: 'apply', label: 'An unknown command' });
    if (effect !== 'unknown' && effect !== 'others')
      actions.push({ effect, label, isRepeatable: effect === 'apply' });
    for (const [pattern, judge] of judged) {
      const own = matchOf(pattern, match.call) && matchOf(pattern, call);
      if (own) actions.push(...(await judge(own.call)));
    }
  }
  return { call, actions };
}
