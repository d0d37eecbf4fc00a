import type { Invocation } from '@hooks/shell';
import { portable } from '@hooks/shell/node';
import { sourcedIn } from './env-files.ts';
import { layerOf } from './layers.ts';
import { Scope, type Layer } from './scope.ts';

/** What an invocation sees, given the wrappers around it and the rest of its reading. */
export async function scopeOf(
  invocation: Invocation,
  reading: readonly Invocation[],
  projectDir: string,
): Promise<Scope> {
  const surroundingsOf = (
    each: Invocation,
  ): { projectDir: string; earlier: readonly Invocation[] } => ({
    projectDir: portable(projectDir),
    earlier: reading.slice(0, Math.max(0, reading.indexOf(each))),
  });
  const layers: Layer[] = [];
  const faults: string[] = [];
  for (const step of invocation.via.filter(({ flags }) => flags)) {
    const outer = new Scope(step.invocation, { ...surroundingsOf(step.invocation), layers: [] });
    const layer = await layerOf(step, outer);
    if (layer) layers.push(layer);
    faults.push(...outer.unreadable);
  }
  const { sourced, unreadable } = sourcedIn(reading, portable(projectDir));
  const scope = new Scope(invocation, { ...surroundingsOf(invocation), layers, sourced });
  scope.unreadable.push(...unreadable, ...faults);
  return scope;
}
