import { matcher } from '../bash/pattern.ts';
import { parseFlags } from '../flags.ts';
import { baseName, pathFrom } from '../path.ts';
import { VALUED_FLAGS } from '../programs/valued-flags.ts';
import type { Session } from '../shell.ts';
import type { Invocation, Word } from '../types.ts';
import { UNKNOWN, word } from '../word.ts';
import type { Intent } from './intent.ts';
import { inside, isFolder, isRemote, mergeFolders } from './transfers.ts';

export function rsyncIntents(invocation: Invocation, session: Session): Intent[] {
  const { operands, flags, has, values } = parseFlags(invocation.args, {
    valued: VALUED_FLAGS.rsync,
  });
  const destination = operands.at(-1);
  const sources = operands.slice(0, -1);
  if (!destination?.text || has('-n --dry-run --list-only')) return [];
  const recursive = has('-a -r -d --archive --recursive --dirs');
  const removed: Intent[] = has('--remove-source-files')
    ? sources
        .filter((source) => !isRemote(source))
        .map((target) => ({ does: 'delete', target, recursive }))
    : [];
  if (isRemote(destination))
    return [...sources.map((target): Intent => ({ does: 'read', target, recursive })), ...removed];

  const excludes = values('--exclude').map(({ text }) => exclusion(text));
  const skips = (path: string): boolean => excludes.some((matches) => matches(path));
  const deletes = recursive && flags.some(({ name }) => /^--del(?:ete|$)/.test(name));
  const copies = sources.map((target): Intent & { to: Word } => {
    const contents = /(?:^|\/)\.?$/.test(target.text);
    const into = !contents && (isFolder(destination, invocation) || isFolder(target, invocation));
    const to = into ? inside(destination, baseName(target.text)) : destination;
    return { does: 'copy', target, to, recursive, noClobber: has('--ignore-existing -b --backup') };
  });

  const names = (folder: Word): string[] =>
    invocation.fs.list(pathFrom(invocation.cwd, folder).text)?.map(({ name }) => name) ?? [];
  const extraneous = (from: readonly Word[], to: Word, prefix: string): Intent[] => {
    if (to.value === undefined) return [{ does: 'delete', target: inside(to, UNKNOWN), recursive }];
    const present = names(to);
    if (!session.budget.look(present.length + 1))
      return [{ does: 'delete', target: inside(to, UNKNOWN), recursive }];
    const kept = new Set(from.flatMap(names));
    const within = pathFrom(invocation.cwd, to).value;
    return present.flatMap((name): Intent[] => {
      if (skips(prefix + name) && !has('--delete-excluded')) return [];
      const target = word(inside(to, name).text, {
        ...to,
        bulk: 'find',
        within,
        everything: kept.size === 0 && prefix === '',
      });
      if (!kept.has(name)) return [{ does: 'delete', target, recursive }];
      return extraneous(
        from.map((source) => inside(source, name)),
        target,
        `${prefix}${name}/`,
      );
    });
  };

  return [
    ...copies.flatMap(({ to }) =>
      deletes
        ? extraneous(
            copies.filter((copy) => copy.to.text === to.text).map(({ target }) => target),
            to,
            '',
          )
        : [],
    ),
    ...copies
      .filter(({ target }) => !isRemote(target))
      .flatMap((copy) => mergeFolders(copy, invocation, session, skips)),
    ...removed,
  ];
}

function exclusion(pattern: string): (path: string) => boolean {
  const matches = matcher(pattern.replace(/^\/|\/\**$/g, ''));
  return (path) => matches(path) || (!pattern.startsWith('/') && matches(baseName(path)));
}
