import { counted } from '@hooks/core';
import { baseName, parentOf, quote, type Word } from '@hooks/shell';
import { MAX_FILES, type Contents } from '../disk/contents.ts';
import { GUARDED_ELSEWHERE, preciousKind } from '../disk/names.ts';
import type { Places } from '../disk/places.ts';
import { isWithin, relativeTo } from '../paths.ts';
import type { Judged, Rule } from './rules.ts';
import type { Loss } from './finding.ts';

const EXAMPLES = 3;

/** `a, b, c, …` */
export function examples(names: readonly string[], show = (name: string): string => name): string {
  return names.slice(0, EXAMPLES).map(show).join(', ') + (names.length > EXAMPLES ? ', …' : '');
}

const ASIDES: Partial<Record<Rule, string>> = {
  'outside the project': ', outside the project',
  "git's own data": ", part of git's own data",
};

/** Such as `delete src/: 14 files, 3 of them not in git (src/checkout.ts, …)`. */
export function stakeOf(
  { target, rule }: Judged,
  { paths, contents }: Loss,
  places: Places,
): string {
  const { path, pickedFrom = parentOf(path), shred, fate } = target;
  const { saved, unsaved, isFolder } = contents;
  const [verb, aside] = [shred ? 'shred' : fate, ASIDES[rule] ?? ''];
  if (saved.length + unsaved.length === 0) return `${verb} ${examples(paths, places.show)}`;
  if (paths.length > 1) {
    const folder = pickedFrom === places.project ? 'the project' : `${places.show(pickedFrom)}/`;
    return `${verb} files in ${folder}${aside}: ${tally(contents, places)}`;
  }
  const subject = `${verb} ${places.show(path)}`;
  return isFolder
    ? `${subject}/${aside}: ${tally(contents, places)}`
    : `${subject}${aside}${aside ? '. It' : ', which'} ${stateOf(path, contents)}`;
}

function stateOf(path: string, { saved, precious, tracked }: Contents): string {
  if (saved.length > 0) return 'is committed';
  if (tracked > 0) return 'has uncommitted changes';
  return precious.length > 0
    ? `holds ${preciousKind(baseName(path), path)} and is not in git`
    : 'is not in git';
}

function tally({ saved, unsaved, precious }: Contents, { show }: Places): string {
  const own = unsaved.filter((path) => !path.includes('/.git/'));
  const total = saved.length + (own.length || unsaved.length);
  const files = unsaved.length > MAX_FILES ? `over ${MAX_FILES} files` : counted(total, 'file');
  if (unsaved.length === 0)
    return `${files}, ${total > 1 ? 'all ' : ''}committed (${examples(saved, show)})`;
  if (own.length === 0) return files;
  const named = `(${examples([...new Set([...precious, ...own])], show)})`;
  if (own.length < unsaved.length) return `${files} ${named} and a git repository's whole history`;
  const share = saved.length > 0 ? `${own.length} of them not` : total > 1 ? 'none' : 'not';
  const kinds = new Set(precious.map((path) => preciousKind(baseName(path), path)));
  return `${files}, ${share} in git ${named}${kinds.size > 0 ? `, including ${[...kinds].join(' and ')}` : ''}`;
}

/** Why a target is probably not the one that was meant. */
export function slipIn(word: Word | undefined): string | undefined {
  if (word?.unset !== undefined) {
    return `$${word.unset} is not set, so that part of the path is empty. Set it in this same command.`;
  }
  if (word?.failedCd === undefined) return undefined;
  return `That happens when \`cd ${word.failedCd}\` fails. Join the commands with && so that a failed cd stops the rest.`;
}

/** A way to the same end that loses nothing, and that guard-rm lets through. */
export function safeWayFor(
  { target, rule }: Judged,
  { paths, contents }: Loss,
  { cwd, project, worktrees, checkoutOf }: Places,
): string | undefined {
  const { path, fate, shred, byGit } = target;
  const spell = (file: string): string => {
    const text = isWithin(file, cwd) && file !== cwd ? relativeTo(cwd, file) : file;
    return quote(text.startsWith('-') ? `./${text}` : text);
  };
  if (shred) return undefined;
  if (fate === 'overwrite') {
    return contents.precious.length > 0
      ? 'leave it as it is, and tell the user what should change in it'
      : 'append with >>, edit it in place, or write to a new file';
  }
  if (worktrees.includes(path)) {
    const first = contents.unsaved.length > 0 ? 'commit or move out what is there, then ' : '';
    return `${first}\`git worktree remove ${spell(path)}\``;
  }
  if (contents.folders.some((folder) => worktrees.includes(folder))) {
    return '`git worktree remove` for each worktree, which refuses one that holds work';
  }
  // Renaming a .env is no safe way: under another name git may no longer ignore it.
  if (ASIDES[rule] || contents.precious.length > 0) return undefined;
  const isGuarded = (file: string): boolean =>
    GUARDED_ELSEWHERE.test(`/${relativeTo(project, file)}`);
  if (paths.some(isGuarded)) return undefined;
  const named = paths.length <= EXAMPLES ? paths.map(spell).join(' ') : '<paths>';
  // With no paths it would also take away packs that are not yet committed.
  if (byGit) return `\`git stash push -u -- ${named}\` sets untracked files aside`;
  if (contents.unsaved.length === 0) {
    return `\`git rm -r ${named}\`, which git can undo`;
  }
  const first = checkoutOf(parentOf(path))
    ? 'commit what is not in git and use `git rm -r`'
    : 'move it aside';
  return `${first}, or delete by name only the files that should go`;
}
