import { child } from '@hooks/shell';
import { disk } from '@hooks/shell/node';
import { groupBy } from '../collections.ts';
import type { Places } from '../disk/places.ts';
import type { Finding, Scene, Target } from './finding.ts';
import { roleOf } from './roles.ts';
import { slipIn } from './wording.ts';

type Cause = Pick<Target, 'invocation' | 'word'>;

/** Deleting or emptying what no agent should, and anything that the options protect. */
export function criticalFindings(targets: readonly Target[], scene: Scene): Finding[] {
  const deletes = targets.filter(({ fate }) => fate === 'delete');
  const deleted = new Set(deletes.map(({ path }) => path));
  const picked = deletes.filter(({ pickedFrom, byGit }) => pickedFrom !== undefined && !byGit);
  const byFolder = groupBy(picked, ({ pickedFrom = '' }) => pickedFrom);
  return [
    ...[...byFolder].map(([folder, group]) => sweep(folder, group, deleted, scene.places)),
    ...targets.map((target) => single(target, scene)),
  ].filter((finding) => finding !== undefined);
}

/** The verdict on taking all that is in a folder, if that folder is special. */
export function emptying(
  { invocation, word }: Cause,
  folder: string,
  places: Places,
  verb = 'empty',
): Finding | undefined {
  const role = roleOf(folder, places);
  if (role) {
    return {
      verdict: 'deny',
      invocation,
      rule: 'critical folder',
      stake: `${verb} ${places.show(folder)}, ${role}`,
      advice: slipIn(word) ?? 'Name the files that should go instead, or leave this to the user.',
    };
  }
  if (!places.temps.includes(folder)) return undefined;
  return {
    verdict: 'ask',
    invocation,
    rule: "a temp folder's root",
    stake: `${verb} ${folder}, where other programs keep files that they are using`,
    advice: slipIn(word) ?? 'Safe way: delete only your own entries there, by name.',
    irreversible: 'temp files are not snapshotted',
  };
}

export function protection(
  { invocation }: Cause,
  verb: string,
  path: string,
  { places, protect }: Scene,
): Finding {
  return {
    verdict: 'deny',
    invocation,
    rule: 'protected path',
    stake: `${verb} ${places.show(path)}, which "${protect.covering(path)}" protects`,
    advice: `Only the user can lift that, in guard-rm's "protect" option.`,
  };
}

/** Judges together all that was picked from one folder. */
function sweep(
  folder: string,
  group: [Target, ...Target[]],
  deleted: ReadonlySet<string>,
  places: Places,
): Finding | undefined {
  const unfiltered = group.find(({ word }) => word?.everything);
  const finding = emptying(unfiltered ?? group[0], folder, places);
  if (finding?.verdict !== 'deny') return unfiltered && finding;
  // `*.txt` may happen to match all that is there, but it does not mean all.
  const meansAll =
    unfiltered ||
    (group.length > 1 && group.some(({ path }) => disk.stat(path)?.kind === 'directory'));
  return meansAll && isEmptied(folder, deleted) ? finding : undefined;
}

function single(target: Target, scene: Scene): Finding | undefined {
  const { places, protect } = scene;
  const { path, fate, shred, byGit } = target;
  const isWorktreeRemoval = byGit && places.worktrees.includes(path);
  const destroys = (fate === 'delete' || shred) && !isWorktreeRemoval;
  const special = destroys ? emptying(target, path, places, 'delete') : undefined;
  if (special?.verdict === 'deny') return special;
  const guarded = protect.covering(path) ? path : protect.firstInside(path);
  return guarded === undefined ? special : protection(target, fate, guarded, scene);
}

/** Hidden files aside, since `*` leaves those. */
function isEmptied(folder: string, deleted: ReadonlySet<string>): boolean {
  return (disk.list(folder) ?? []).every(({ name, kind }) => {
    const path = child(folder, name);
    if (name.startsWith('.') || deleted.has(path) || kind === 'symlink') return true;
    return kind === 'directory' && isEmptied(path, deleted);
  });
}
