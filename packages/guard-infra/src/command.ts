import { gravest, type Context, type Objection } from '@hooks/core';
import type { Invocation } from '@hooks/shell';
import {
  callsOf,
  classify,
  routeOf,
  scopeOf,
  soundsLikeProduction,
  soundsLikeStaging,
  type Scope,
} from '@hooks/targets';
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
  // Which operands of an unknown command name a resource cannot be told, and the others may be secret.
  const marked = call.words.filter(
    (word) => /^[\w.:/-]+$/.test(word) && (soundsLikeProduction(word) || soundsLikeStaging(word)),
  );
  const flagged = target.resources?.filter((name) => name?.from) ?? [];
  const resources = isUnknown ? [...flagged, ...allNamed('', marked)] : target.resources;
  const label = `${call.program} ${call.verb}`.replace('compose compose', 'compose').trim();
  return { ...tool, label, effect, target: { ...target, resources }, scope };
}

/** What is local to a command that runs on a server, or lies behind a tunnel, is on that server. */
async function routed(target: Target, scope: Scope): Promise<Target> {
  const route = await routeOf(scope, target);
  const own = route.pop() ?? target;
  const away = route.findLast(({ isLocal, injects }) => !isLocal && !(injects && own.isLocal));
  return away ? { ...own, names: [...own.names, ...away.names], isLocal: false } : own;
}
