import type { Context, InputOf, Objection } from '@hooks/core';
import { isAgentsOwn, timeline } from '@hooks/repo';
import type { Invocation } from '@hooks/shell';
import { placeTarget, scopeOf, testRunnerOf, type Scope, type Target } from '@hooks/targets';
import { oneLinerOf, oneLinerUse } from './code-use.ts';
import { launchOf, mayRemoveVolume } from './launch.ts';
import type { Options } from './options.ts';
import { ownMigrations } from './own-scripts.ts';
import { objectionTo, type Finding } from './policy.ts';
import { testUse, useOf, type Use } from './use.ts';
import { volumeUse } from './volumes.ts';

type Reader = (scope: Scope) => Use | Promise<Use>;

/** The objections to everything that a command line does to databases. */
export async function judgeDatabases(
  call: InputOf<'beforeBash'>,
  invocations: readonly Invocation[],

  options: Options,
  context: Context,
): Promise<(Objection | undefined)[]> {
  const wrappers = new Set(
    invocations.flatMap(({ via }) => via.map((step) => step.flags && step.invocation)),
  );
  const tools = invocations.filter((each) => launchOf(each) && !wrappers.has(each));
  const users = new Set([...tools, ...ownMigrations(invocations, tools)]);
  const readerOf = async (invocation: Invocation): Promise<Reader | undefined> => {
    if (mayRemoveVolume(invocation)) return volumeUse;
    if (testRunnerOf(invocation) && !wrappers.has(invocation)) return testUse;
    if (users.has(invocation)) return useOf;
    const code = await oneLinerOf(invocation);
    return code === undefined ? undefined : (scope) => oneLinerUse(code, scope);
  };
  const findings: Finding[] = [];
  for (const [position, invocation] of invocations.entries()) {
    const reader = await readerOf(invocation);
    if (!reader) continue;
    const scope = await scopeOf(invocation, invocations, context.projectDir);
    const use = await reader(scope);
    if (use.actions.length === 0) context.note('rule', `${use.tool} only reads: nothing`);
    for (const action of use.actions) {
      for (const found of use.targets) {
        const named = { ...found, ...(action.on && { defaultName: false }), ...action.on };
        const { target, tier } = await placeTarget(named, scope, options);
        const isScratch =
          tier === 'local' &&
          action.effect === 'destroy' &&
          !action.on &&
          (await isOwnFile(target, scope, call, context));
        findings.push({
          tool: use.tool,
          action,
          target,
          tier: isScratch ? 'test' : tier,
          unreadable: scope.unreadable[0],
          position,
        });
      }
    }
  }
  return findings.map((finding) => objectionTo(finding, context));
}

/** Whether a SQLite file holds only what the agent put there. Only the timeline can tell. */
async function isOwnFile(
  { host, database }: Target,
  scope: Scope,
  call: InputOf<'beforeBash'>,
  context: Context,
): Promise<boolean> {
  const { elsewhere, fs } = scope.invocation;
  const path = host || elsewhere ? undefined : scope.find(database);
  const info = path === undefined ? undefined : fs.stat(path);
  if (!path || info?.kind !== 'file' || info.fresh || !context.running.has(timeline.name))
    return false;
  const log = scope.find(`${path}-wal`);
  return (await isAgentsOwn(call, context, path)) && (!log || isAgentsOwn(call, context, log));
}
