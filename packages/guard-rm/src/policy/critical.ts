import { baseName, child, parentOf } from '@hooks/shell';
import { disk } from '@hooks/shell/node';
import * as names from '../disk/names.ts';
import type { Places } from '../disk/places.ts';
import { groupBy, isWithin, relativeTo } from '../paths.ts';
import type { Finding, Scene, Target } from './finding.ts';

/** Deleting or emptying what no agent should, and anything that the options protect. */
export function criticalFindings(
  targets: readonly Target[],
  { places, protect }: Scene,
): Finding[] {
  const findings: Finding[] = [];
  const refuse = (target: Target, stake: string, rule: string, advice?: string): void => {
    const { invocation } = target;
    findings.push({
      verdict: 'deny',
      invocation,
      stake,
      rule,
      advice: accidentIn(target) ?? advice,
    });
  };

  const deletes = targets.filter(({ fate }) => fate === 'delete');
  const deleted = new Set(deletes.map(({ path }) => path));
  const picked = deletes.filter(({ pickedFrom, byGit }) => pickedFrom !== undefined && !byGit);
  for (const group of groupBy(picked, ({ pickedFrom = '' }) => pickedFrom)) {
    const target =
      group.find(({ word }) => word?.everything);
    const folder = target?.pickedFrom;
    if (!target || folder === undefined) continue;
    const role = roleOf(folder, places);
    if (role && isEmptied(folder, deleted)) {
      refuse(target, `empty ${places.show(folder)}, ${role}`, 'critical folder', NARROWER);
    } else if (places.temps.includes(folder)) {
      findings.push(wholeTemp(target, folder));
    }
  }

  for (const target of targets) {
    const { path, fate, shred, byGit } = target;
    const role =
      (fate === 'delete' || shred) && !(byGit && places.worktrees.includes(path))
        ? roleOf(path, places)
        : undefined;
    const guarded = protect && (protect.covering(path) ? path : protect.firstInside(path));
    if (role) {
      refuse(target, `delete ${places.show(path)}, ${role}`, 'critical folder', NARROWER);
    } else if (guarded !== undefined) {
      const stake = `${fate} ${places.show(guarded)}, which "${protect?.covering(guarded)}" protects`;
      refuse(target, stake, 'protected path', PROTECTED);
    } else if (places.temps.includes(path)) {
      findings.push(wholeTemp(target, path));
    }
  }
  return findings;
}

const NARROWER = 'Name the files that should go instead, or leave this to the user.';
export const PROTECTED = `Only the user can lift that, in guard-rm's "protect" option.`;

/** Why a folder must never go, if it must not. */
function roleOf(
  path: string,
  { home, project, roots, zoneOf, checkoutOf }: Places,
): string | undefined {
  if (path === parentOf(path)) return 'the whole file system';
  if (path === home) return 'the home folder';
  if (zoneOf(path).zone === 'temp' && !isWithin(project, path) && !isWithin(home, path))
    return undefined;
  if (roots.includes(path))
    return path === project || !isWithin(project, path)
      ? 'the whole project'
      : "the project's repository";
  if (names.SYSTEM_FOLDER.test(path)) return 'a system folder';
  if (roots.some((root) => isWithin(root, path))) return 'which holds the whole project';
  if (isWithin(home, path)) return 'which holds the home folder';

  const gitDirs = roots
    .map((root) => child(root, '.git'))
    .concat(checkoutOf(project)?.commonDir ?? []);
  if (gitDirs.some((dir) => isWithin(path, dir) && names.GIT_HISTORY.test(relativeTo(dir, path)))) {
    return "the project's git history";
  }
  if (parentOf(path) !== home || disk.stat(path)?.kind !== 'directory') return undefined;
  const name = baseName(path);
  const isPersonal = name.startsWith('.')
    ? names.PERSONAL_DOT_FOLDERS.has(name)
    : names.PERSONAL_FOLDERS.has(name) ||
      (home !== project && !names.INSTALLED_IN_HOME.test(name) && checkoutOf(path)?.root !== path);
  return isPersonal ? 'a personal folder' : undefined;
}

/** Hidden files aside, since `*` leaves those. */
function isEmptied(folder: string, deleted: ReadonlySet<string>): boolean {
  return (disk.list(folder) ?? []).every(({ name, kind }) => {
    const path = child(folder, name);
    if (name.startsWith('.') || deleted.has(path) || kind === 'symlink') return true;
    return kind === 'directory' && isEmptied(path, deleted);
  });
}

function wholeTemp({ invocation }: Target, folder: string): Finding {
  return {
    verdict: 'ask',
    invocation,
    rule: "a temp folder's root",
    stake: `empty ${folder}, where other programs keep files that they are using`,
    advice: `Safe way: delete only your own entries there, by name.`,
    irreversible: 'temp files are not snapshotted',
  };
}

function accidentIn({ word }: Target): string | undefined {
  if (word?.unset !== undefined) {
    return `$${word.unset} is not set, so that part of the path is empty. Set it in this same command.`;
  }
  if (word?.failedCd === undefined) return undefined;
  return `That happens when \`cd ${word.failedCd}\` fails. Join the commands with && so that a failed cd stops the rest.`;
}
