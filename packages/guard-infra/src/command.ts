import { gravest, type Context, type Objection } from '@hooks/core';
import type { Invocation } from '@hooks/shell';
import { callsOf, classify, routeOf, scopeOf, type Call, type Scope } from '@hooks/targets';
import { soundsLikeProduction, soundsLikeStaging } from '@hooks/targets';
import type { Options } from './options.ts';
import { objectionTo, type Finding } from './policy.ts';
import { toolOf } from './programs.ts';
import { EFFECTS, type Target, type Tool } from './tool.ts';
import * as tools from './tools/index.ts';
import { ON_SERVERS } from './tools/on-servers.ts';
import { allNamed, READS } from './tools/shared.ts';

export async function judgeCommand(
  reading: readonly Invocation[],
  options: Options,
  context: Context,
): Promise<Objection | undefined> {
  const objections: (Objection | undefined)[] = [];
  for (const invocation of reading) {
    const { program, elsewhere } = invocation;
    const name = toolOf(invocation);
    const everyday = elsewhere ? [ON_SERVERS.get(program), ON_SERVERS.get('*')] : [];
    for (const tool of [name && tools[name], ...everyday].filter((each) => each !== undefined)) {
      const finding = await findingOf(tool, await scopeOf(invocation, reading, context.projectDir));
      objections.push(finding && objectionTo(finding, options, context));
    }
  }
  return gravest(objections);
}

async function findingOf(tool: Tool, scope: Scope): Promise<Finding | undefined> {
  const match = await classify(tool, EFFECTS, callsOf(tool, scope));
  if (!match || match.effect === 'read' || match.effect === 'others') return undefined;
  const { effect, call } = match;
  const isUnknown = effect === 'unknown';
  const parts = isUnknown ? call.words.slice(0, 6).flatMap((word) => word.split(':', 6)) : [];
  if (parts.some((part) => READS.test(part)) || call.words[0] === 'help') return undefined;

  const target = await routed(await tool.target(call, effect), scope);
  const resources = isUnknown ? tellingNames(call, target) : target.resources;
  const label = `${call.program} ${call.verb}`.replace('compose compose', 'compose').trim();
  return { ...tool, label, effect, target: { ...target, resources }, scope };
}

/**
 * Which operands of an unknown command name a resource cannot be told, and some may be secret. So
 * only those count that name an environment.
 */
function tellingNames({ words }: Call, { names, resources = [] }: Target): Target['names'] {
  // A certificate for staging.example.com does not make its app a staging one.
  const tells = (word: string): boolean =>
    soundsLikeProduction(word) || (!names.some(Boolean) && soundsLikeStaging(word));
  const operands = words.filter((word) => /^[\w.:/-]+$/.test(word) && tells(word));
  return [...resources.filter((name) => name?.from), ...allNamed('', operands)];
}

/** What is local to a command that runs on a server, or lies behind a tunnel, is on that server. */
async function routed(target: Target, scope: Scope): Promise<Target> {
  const route = await routeOf(scope, target);
  const own = route.pop() ?? target;
  const away = route.findLast(({ isLocal, injects }) => !isLocal && !(injects && own.isLocal));
  return away ? { ...own, names: [...own.names, ...away.names], isLocal: false } : own;
}
