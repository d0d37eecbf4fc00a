import type { Context } from '@hooks/core';
import type { Invocation } from '@hooks/shell';
import { placeTarget, scopeOf, testRunnerOf, type Scope } from '@hooks/targets';
import { oneLinerUse } from './code-use.ts';
import { launchOf, mayRemoveVolume } from './launch.ts';
import type { Options } from './options.ts';
import { ownMigrations } from './own-scripts.ts';
import { verdictFor, type Finding, type Objection } from './policy.ts';
import { testUse, useOf, type Use } from './use.ts';
import { volumeUse } from './volumes.ts';

/** The verdict on everything that a command line does to databases. */
export async function judgeDatabases(
  invocations: readonly Invocation[],
  oneLiners: ReadonlyMap<Invocation, string>,
  options: Options,
  context: Context,
): Promise<Objection | undefined> {
  const wrappers = new Set(
    invocations.flatMap(({ via }) => via.map((step) => step.flags && step.invocation)),
  );
  const tools = invocations.filter((each) => launchOf(each) && !wrappers.has(each));
  const users = new Set([...tools, ...ownMigrations(invocations, tools)]);
  const readerOf = (invocation: Invocation): ((scope: Scope) => Use | Promise<Use>) | undefined => {
    const code = oneLiners.get(invocation);
    if (mayRemoveVolume(invocation)) return volumeUse;
    if (testRunnerOf(invocation) && !wrappers.has(invocation)) return testUse;
    if (users.has(invocation)) return useOf;
    return code === undefined ? undefined : (scope) => oneLinerUse(code, scope);
  };
  const findings: Finding[] = [];
  for (const invocation of invocations) {
    const reader = readerOf(invocation);
    if (!reader) continue;
    const scope = await scopeOf(invocation, invocations, context.projectDir);
    const use = await reader(scope);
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
