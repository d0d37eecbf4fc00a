import { relative } from 'node:path';
import { attempt, findProjectDir } from '@hooks/core';
import { keepSpareLauncher } from '@hooks/host/install';
import { agentsIn } from './agents.ts';
import { applyPlan } from './apply.ts';
import type { Source } from './copies/source.ts';
import { UsageError } from './errors.ts';
import { reportOf } from './output/report.ts';
import { placeOf, type Place } from './place.ts';
import { planInstall } from './plan/install.ts';
import type { Plan } from './plan/plan.ts';
import { planRemoval } from './plan/remove.ts';

export interface Flags {
  readonly user?: boolean | undefined;
  readonly local?: boolean | undefined;
  readonly dryRun?: boolean | undefined;
  readonly force?: boolean | undefined;
  /** Names, with commas between them. */
  readonly agent?: string | undefined;
}

/** The place that a command line's flags name, from the current folder. */
export function placeFor({ user, local, agent }: Flags): Place {
  if (user && local) throw new UsageError('Choose one of --user and --local.');
  const projectDir = findProjectDir(process.cwd());
  const place = placeOf(user ? 'user' : local ? 'local' : 'project', projectDir, agentsIn(agent));
  if (local && place.agents.some((name) => name !== 'claude'))
    throw new UsageError('Only Claude Code has local settings. For yourself alone, use --user.');
  // A path built on the project's folder would lead nowhere from any other project.
  if (!user && place.claudeDir === placeOf('user', projectDir).claudeDir) {
    throw new UsageError(
      'This is your home folder, whose settings apply to every project.\nAdd --user for that, or run this in a project.',
    );
  }
  return place;
}

/** Installs or updates, and prints what happened. */
export async function install(
  place: Place,
  sources: readonly Source[],
  flags: Flags,
): Promise<void> {
  await carryOut(place, flags, async () => {
    const plan = await planInstall(place, sources, flags.force ?? false);
    return { ...plan, notes: [...plan.notes, ...subfolderNotes(place)] };
  });
  // A client in a subfolder finds no relay in what it takes for the project.
  const [source] = sources;
  if (source && !flags.dryRun)
    attempt(() =>
      keepSpareLauncher({ launcherDir: source.hookDir, libraries: source.manifest.libraries }),
    );
}

export async function remove(place: Place, names: readonly string[], flags: Flags): Promise<void> {
  const { outcomes } = await carryOut(place, flags, () => planRemoval(place, names));
  if (outcomes.some(({ result }) => result === 'absent')) process.exitCode = 1;
}

async function carryOut(
  place: Place,
  { dryRun = false }: Flags,
  makePlan: () => Plan | Promise<Plan>,
): Promise<Plan> {
  const { plan, backups } = dryRun
    ? { plan: await makePlan(), backups: [] }
    : await applyPlan(place, makePlan);
  console.log(reportOf(plan, backups, dryRun));
  return plan;
}

function subfolderNotes({ scope, projectDir, agents }: Place): string[] {
  const subfolder = relative(projectDir, process.cwd());
  if (scope !== 'project' || subfolder === '' || !agents.includes('claude')) return [];
  return [
    `The project's root is ${projectDir}. Claude Code started in the subfolder ${subfolder} ignores the root's settings; if you start it there, --user may suit you better.`,
  ];
}
