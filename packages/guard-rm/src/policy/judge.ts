import { gitCall, type Invocation } from '@hooks/shell';
import { placesFor } from '../disk/places.ts';
import type { Call } from '../guard.ts';
import type { Options } from '../options.ts';
import { mayDiscard } from '../triage.ts';
import { criticalFindings } from './critical.ts';
import { fileFindings } from './files.ts';
import type { Finding, Scene, Target } from './finding.ts';
import { targetsOf } from './targets.ts';
import { blindFindings } from './unknown.ts';

export async function sceneFor(projectDir: string, cwd: string, options: Options): Promise<Scene> {
  const places = placesFor(projectDir, cwd);
  const read = async (patterns: readonly string[], protects: boolean): Promise<Scene['protect']> =>
    patterns.length === 0
      ? undefined
      : (await import('../disk/patterns.ts')).patternsOf(patterns, places, protects);
  return {
    places,
    protect: await read(options.protect, true),
    disposable: await read(options.disposable, false),
  };
}

/** All that a command would cost. Once something is refused, it looks no further. */
export async function judge(
  invocations: readonly Invocation[],
  scene: Scene,
  call: Call,
): Promise<Finding[]> {
  const isRefused = (): boolean => findings.some(({ verdict }) => verdict === 'deny');
  let targets = targetsOf(invocations);
  let findings = criticalFindings(targets, scene);
  for (const invocation of invocations) {
    if (invocation.effects.length > 0) findings.push(...(await blindFindings(invocation, scene)));
  }
  if (isRefused()) return findings;

  if (invocations.some((each) => mayDiscard(each) || gitCall(each)?.subcommand === 'stash')) {
    const byGit = await (await import('../git/replay.ts')).replay(invocations, scene);
    findings = findings.concat(byGit.findings, criticalFindings(byGit.targets, scene));
    targets = targets
      .map((target) => sparing(target, byGit.setAside.get(target.invocation)))
      .concat(byGit.targets);
  }
  return isRefused() ? findings : findings.concat(await fileFindings(targets, scene, call));
}

function sparing(target: Target, paths: ReadonlySet<string> | undefined): Target {
  return paths
    ? { ...target, isSpared: (path) => paths.has(path) || target.isSpared?.(path) === true }
    : target;
}
