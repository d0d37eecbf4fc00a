import type { Context } from '@hooks/core';
import type { Invocation } from '@hooks/shell';
import { placeTarget, scopeOf } from '@hooks/targets';
import { launchOf, mayRemoveVolume } from './launch.ts';
import type { Options } from './options.ts';
import { ownMigrations } from './own-scripts.ts';
import { verdictFor, type Finding, type Objection } from './policy.ts';
import { useOf, type Use } from './use.ts';
import { removedDatabases } from './volumes.ts';

/** The verdict on everything that a command line does to databases. */
export async function judgeDatabases(
  invocations: readonly Invocation[],
  options: Options,
  context: Context,
): Promise<Objection | undefined> {
  const wrappers = new Set(
    invocations.flatMap(({ via }) => via.map((step) => step.flags && step.invocation)),
  );
  const tools = invocations.filter((each) => launchOf(each) && !wrappers.has(each));
  const users = new Set([...tools, ...ownMigrations(invocations, tools)]);
  const findings: Finding[] = [];
  for (const invocation of invocations) {
    if (!users.has(invocation) && !mayRemoveVolume(invocation)) continue;
    const scope = await scopeOf(invocation, invocations, context.projectDir);
    const use: Use = mayRemoveVolume(invocation)
      ? {
          tool: '',
          actions: [{ effect: 'destroy', label: 'Removing the volume' }],
          targets: await removedDatabases(invocation, scope),
        }
      : await useOf(invocation, scope);
    if (use.actions.length === 0) context.note('rule', `${use.tool} only reads: nothing`);
    for (const action of use.actions) {
      for (const found of use.targets) {
        const named = { ...found, ...(action.on && { defaultName: false }), ...action.on };
        const placed = await placeTarget(named, scope, options);
        findings.push({ tool: use.tool, action, ...placed, unreadable: scope.unreadable[0] });
      }
    }
  }
  return verdictFor(findings, context);
}
