import type { Context, InputOf } from '@hooks/core';
import { ownWorkOf } from '@hooks/repo';
import { gitCall, type Invocation } from '@hooks/shell';
import { patternsOf } from '../disk/patterns.ts';
import { placesFor } from '../disk/places.ts';
import { replay } from '../git/replay.ts';
import { rewriteFindings, rewritesHistory } from '../git/rewrite.ts';
import type { Options } from '../options.ts';
import { mayDiscard } from '../triage.ts';
import { criticalFindings } from './critical.ts';
import { fileFindings } from './files.ts';
import type { Finding, Scene, Target } from './finding.ts';
import { targetsOf } from './targets.ts';
import { blindFindings } from './unknown.ts';

export async function sceneFor(
  call: InputOf<'beforeBash'>,
  options: Options,
  context: Context,
): Promise<Scene> {
  const places = placesFor(context.projectDir, call.cwd);
  const read = (patterns: readonly string[], protects: boolean): Scene['protect'] =>
    patterns.length === 0 ? undefined : patternsOf(patterns, places, protects);
  return {
    places,
    ownWork: await ownWorkOf(call, context),
    protect: read(options.protect, true),
    disposable: read(options.disposable, false),
  };
}

/** All that a command would cost. Once something is refused, it looks no further. */
export async function judge(invocations: readonly Invocation[], scene: Scene): Promise<Finding[]> {
  const isRefused = (): boolean => findings.some(({ verdict }) => verdict === 'deny');
  let targets = targetsOf(invocations);
  let findings = criticalFindings(targets, scene);
  for (const invocation of invocations) {
    if (invocation.effects.length > 0) findings.push(...(await blindFindings(invocation, scene)));
  }
  if (isRefused()) return findings;
  const rewrite = invocations.find(rewritesHistory);
  if (rewrite) findings.push(...(await rewriteFindings(rewrite, scene)));

  if (invocations.some((each) => mayDiscard(each) || gitCall(each)?.subcommand === 'stash')) {
    const byGit = await replay(invocations, scene);
    findings = findings.concat(byGit.findings, criticalFindings(byGit.targets, scene));
    targets = targets
      .map((target) => sparing(target, byGit.setAside.get(target.invocation)))
      .concat(byGit.targets);
  }
  return isRefused() ? findings : findings.concat(await fileFindings(targets, scene));
}

function sparing(target: Target, paths: ReadonlySet<string> | undefined): Target {
  return paths
    ? { ...target, isSpared: (path) => paths.has(path) || target.isSpared?.(path) === true }
    : target;
}
