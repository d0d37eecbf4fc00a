import { counted } from '@hooks/core';
import { baseName, parentOf } from '@hooks/shell';
import { MAX_FILES } from '../disk/contents.ts';
import { preciousKind } from '../disk/names.ts';
import type { Places } from '../disk/places.ts';
import { isWithin, quoted, relativeTo } from '../paths.ts';
import type { Judged } from './files.ts';
import type { Loss } from './finding.ts';

const EXAMPLES = 3;

/** `a, b, c, …` */
export function examples(names: readonly string[], show = (name: string): string => name): string {
  return names.slice(0, EXAMPLES).map(show).join(', ') + (names.length > EXAMPLES ? ', …' : '');
}

/** Such as `delete src/: 14 files, 3 of them not in git (src/checkout.ts, …)`. */
export function stakeOf(
  { target, rule, contents: own }: Judged,
  { paths, contents }: Loss,
  places: Places,
): string {
  const { show } = places;
  const { saved, unsaved, precious } = contents;
  const verb = target.shred ? 'shred' : target.fate;
  const isOne = paths.length === 1;
  const subject = isOne ? show(target.path) + (own.isFolder ? '/' : '') : examples(paths, show);
  const where =
    rule === 'outside the project'
      ? ', outside the project'
      : rule === "git's own data"
        ? ", part of git's own data"
        : '';
  const total = saved.length + unsaved.length;
  if (total === 0) return `${verb} ${subject}`;

  const kind =
    precious[0] === undefined ? undefined : preciousKind(baseName(precious[0]), precious[0]);
  if (isOne && !own.isFolder) {
    const state =
      saved.length > 0
        ? 'is committed'
        : own.tracked > 0
          ? 'has uncommitted changes'
          : 'is not in git';
    return `${verb} ${subject}${where}, which ${kind ? `holds ${kind} and ` : ''}${state}`;
  }

  const files = unsaved.length > MAX_FILES ? `over ${MAX_FILES} files` : counted(total, 'file');
  if (unsaved.length === 0)
    return `${verb} ${subject}${where}: ${files}, ${total > 1 ? 'all ' : ''}committed`;
  const share = saved.length > 0 ? `${unsaved.length} of them not` : total > 1 ? 'none' : 'not';
  const telling = [
    ...new Set([...precious, ...unsaved.filter((path) => !path.includes('/.git/'))]),
  ];
  const isRepeat = !isOne && saved.length === 0 && total === paths.length && !kind;
  const named = isRepeat || telling.length === 0 ? '' : ` (${examples(telling, show)})`;
  return `${verb} ${subject}${where}: ${files}, ${share} in git${named}${kind ? `, with ${kind}` : ''}`;
}

/** A way to the same end that loses nothing, and that guard-rm lets through. */
export function adviceFor(
  { target, rule }: Judged,
  { paths, contents }: Loss,
  places: Places,
): string | undefined {
  const { path, invocation, word } = target;
  if (word?.unset !== undefined)
    return `$${word.unset} is not set, so that part of the path is empty.`;
  if (word?.failedCd !== undefined)
    return `That happens when \`cd ${word.failedCd}\` fails. Join the commands with &&.`;
  if (rule === 'outside the project' || rule === "git's own data" || target.shred) return undefined;

  const cwd = invocation.via[0]?.invocation.cwd.text ?? invocation.cwd.text;
  const spell = (file: string): string => {
    const text = isWithin(file, cwd) && file !== cwd ? relativeTo(cwd, file) : file;
    return quoted(text.startsWith('-') ? `./${text}` : text);
  };
  const named = paths.length <= EXAMPLES ? paths.map(spell).join(' ') : '<paths>';
  if (places.worktrees.includes(path)) {
    const first = contents.unsaved.length > 0 ? 'commit or move out what is there, then ' : '';
    return `Safe way: ${first}\`git worktree remove ${spell(path)}\`.`;
  }
  if (contents.precious.length > 0) {
    const [file = path] = contents.precious;
    return `Safe way: move it aside, as in \`mv ${spell(file)} ${spell(`${file}.bak`)}\`.`;
  }
  if (contents.unsaved.length === 0) return `Safe way: \`git rm -r ${named}\`, which git can undo.`;
  if (!places.checkoutOf(parentOf(path)))
    return 'Safe way: move it aside, or delete by name only the files that should go.';
  return target.byGit
    ? 'Safe way: `git stash push -u` sets untracked files aside.'
    : 'Safe way: commit what is not in git and use `git rm -r`, or delete by name only the files that should go.';
}
