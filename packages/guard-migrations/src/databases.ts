import type { Context } from '@hooks/core';
import type { Invocation } from '@hooks/shell';
import { portable } from '@hooks/shell/node';
import { layersAround, placeTarget, Scope, type Layers } from '@hooks/targets';
import { launchOf } from './launch.ts';
import type { Options } from './options.ts';
import { ownMigrations } from './own-scripts.ts';
import { verdictFor, type Finding, type Objection } from './policy.ts';
import { sourcedIn } from './env-files.ts';
import { useOf, type Use } from './use.ts';

/** The verdict on everything that a command line does to databases. */
export async function judgeDatabases(
  invocations: readonly Invocation[],
  layers: Layers,
  options: Options,
  context: Context,
): Promise<Objection | undefined> {
  const projectDir = portable(context.projectDir);
  const tools = invocations.filter((each) => launchOf(each) && !layers.has(each));
  const users = new Set([...tools, ...ownMigrations(invocations, tools)]);
  const sourced = sourcedIn(invocations, projectDir);
  const findings: Finding[] = [];
  for (const invocation of invocations) {
    const own = layers.get(invocation);
    if (!users.has(invocation) && !own?.removes) continue;
    const around = [sourced, ...layersAround(invocation, layers), ...(own ? [own] : [])];
    const scope = new Scope(invocation, around, projectDir);
    const use: Use = own?.removes
      ? {
          tool: '',
          actions: [{ effect: 'destroy', label: 'Removing the volume' }],
          targets: own.removes,
        }
      : await useOf(invocation, scope);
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
