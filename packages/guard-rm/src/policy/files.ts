import { baseName, parentOf } from '@hooks/shell';
import { disk } from '@hooks/shell/node';
import { groupBy } from '../collections.ts';
import {
  addAll,
  MAX_FILES,
  noContents,
  survey,
  type Contents,
  type Survey,
} from '../disk/contents.ts';
import { GIT_LITTER, GIT_SETTINGS } from '../disk/names.ts';
import type { Places } from '../disk/places.ts';
import { isWithin } from '../paths.ts';
import type { Finding, Scene, Target } from './finding.ts';
import { RULES, type Judged, type Rule } from './rules.ts';
import { safeWayFor, slipIn, stakeOf } from './wording.ts';

/** Judges targets by what they hold. Those that one word picked make one finding. */
export async function fileFindings(targets: readonly Target[], scene: Scene): Promise<Finding[]> {
  const { places } = scene;
  const lasting = distinct(targets).flatMap((target) => lastingPartsOf(target, places));
  const surveyed = lasting.map(({ path }) => path).filter((path) => inGitDir(path) === undefined);
  const facts = await survey(surveyed, places, scene.disposable);

  const judged: Judged[] = [];
  for (const target of lasting) {
    const contents = await contentsOf(target, facts);
    let rule = ruleFor(target, contents, places);
    if (RULES[rule] === 'ask' && isScratch(target, contents, scene))
      rule = "the agent's own scratch work";
    judged.push({ target, contents, rule });
  }
  for (const target of targets.filter(({ path }) => isPassing(path, places))) {
    judged.push({ target, contents: noContents(), rule: 'temp files or a cache' });
  }

  const keyOf = ({ target, rule }: Judged): string =>
    [rule, target.fate, target.shred, target.pickedFrom ?? target.path].join('\0');
  return groupBy(judged, keyOf).flatMap((group) => findingFor(group, places));
}

function ruleFor(target: Target, contents: Contents, places: Places): Rule {
  const { path, fate, pickedFrom, byGit, shred } = target;
  const { saved, unsaved, precious, isFolder } = contents;
  if (saved.length + unsaved.length === 0) return 'nothing but disposable files';
  if (inGitDir(path) !== undefined && (isFolder || !GIT_SETTINGS.test(inGitDir(path) ?? ''))) {
    return "git's own data";
  }
  const { zone, top = '' } = places.zoneOf(path);
  // A worktree in a temp folder is there to be thrown away, once its work is committed.
  const isThrowaway = path === top && places.zoneOf(parentOf(top)).zone === 'temp';
  if (byGit || isThrowaway)
    return unsaved.length > 0 ? 'work that git does not hold' : 'all held by git';
  if (zone === 'outside') return 'outside the project';
  if (precious.length > 0) return 'precious files';
  if (shred && unsaved.length > 0) return 'shredding work';
  const isSweeping = isFolder || (pickedFrom !== undefined && fate === 'delete');
  return isSweeping ? 'recursive or bulk delete of project files' : 'named ordinary files';
}

function findingFor(group: readonly Judged[], places: Places): Finding[] {
  const [first] = group;
  if (!first) return [];
  const { rule, target } = first;
  const { invocation, fate, shred } = target;
  const contents = group.length === 1 ? first.contents : merged(group);
  const loss = { fate, contents, paths: group.map((each) => each.target.path) };
  const verdict = RULES[rule];
  const safeWay = verdict === 'ask' ? safeWayFor(first, loss, places) : undefined;
  const advice = slipIn(target.word) ?? (safeWay && `Safe way: ${safeWay}.`);
  const finding = { verdict, invocation, rule, stake: stakeOf(first, loss, places), advice };
  // Whoever shreds a file wants no copy of it left.
  if (!shred) return [{ ...finding, loss }];
  const isLost = verdict === 'ask' && contents.unsaved.length > 0;
  return [
    { ...finding, irreversible: isLost ? 'what is shredded is never snapshotted' : undefined },
  ];
}

function merged(group: readonly Judged[]): Contents {
  const all = noContents();
  for (const list of ['saved', 'unsaved', 'precious', 'spare', 'folders', 'absent'] as const) {
    // A search may pick a folder and what is in it too.
    for (const path of new Set(group.flatMap(({ contents }) => contents[list])))
      all[list].push(path);
  }
  return all;
}

async function contentsOf({ path, isSpared }: Target, facts: Survey): Promise<Contents> {
  const name = inGitDir(path);
  if (name === undefined) return facts.contentsOf(path, isSpared);
  const contents = noContents(disk.stat(path)?.kind === 'directory');
  if (!GIT_LITTER.test(baseName(path))) addAll(path, contents);
  return contents;
}

/** The path from a .git folder, for one at or in it. */
function inGitDir(path: string): string | undefined {
  return /(?<!\/node_modules\/.*)\/\.git(?:$|\/(.*))/s.exec(path)?.slice(1).join('');
}

/** The agent made every file of it in this conversation, and nobody else wrote to them. */
function isScratch(
  { shred }: Target,
  { unsaved, saved, tracked }: Contents,
  { ownWork }: Scene,
): boolean {
  const isUntracked = tracked + saved.length === 0 && unsaved.length <= MAX_FILES;
  return !shred && isUntracked && unsaved.every((path) => ownWork(path) === 'made');
}

function isPassing(path: string, { zoneOf }: Places): boolean {
  const { zone } = zoneOf(path);
  return zone === 'temp' || zone === 'cache';
}

/** Of a temp folder, only the project's worktrees in it matter. */
function lastingPartsOf(target: Target, places: Places): Target[] {
  if (!isPassing(target.path, places)) return [target];
  return places.worktrees
    .filter((root) => isWithin(root, target.path))
    .map((path) => ({ ...target, path }));
}

/** A loop, or a command listed for each outcome of a `cd`, may name one target many times. */
function distinct(targets: readonly Target[]): Target[] {
  const keyOf = ({ path, fate, pickedFrom, shred }: Target): string =>
    [path, fate, pickedFrom, shred].join('\0');
  return groupBy(targets, keyOf).flatMap((same) => same.slice(0, 1));
}
