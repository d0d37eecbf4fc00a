import { parseFlags } from '../flags.ts';
import { baseName, child, kindAt, pathFrom } from '../path.ts';
import { VALUED_FLAGS } from '../programs/valued-flags.ts';
import type { Place, Session } from '../shell.ts';
import type { Invocation, Word } from '../types.ts';
import { word } from '../word.ts';
import type { Intent } from './intent.ts';

const VALUED: Readonly<Record<string, string>> = {
  install: '-m -o -g --mode --owner --group',
  scp: VALUED_FLAGS.scp,
};

export function isRemote({ text }: Word): boolean {
  return /^[^/]{2,}:/.test(text);
}

export function isFolder(path: Word, { cwd, fs }: Place): boolean {
  const { value } = pathFrom(cwd, path);
  return value !== undefined && kindAt(fs, value) === 'directory';
}

export function inside(folder: Word, name: string): Word {
  return word(child(folder.text, name), folder);
}

/** `cp`, `mv`, `ln`, `install` and `scp`. */
export function transferIntents(invocation: Invocation, session: Session): Intent[] {
  const { program, args } = invocation;
  const { operands, has, value } = parseFlags(args, {
    valued: `-t -S --target-directory --suffix ${VALUED[program] ?? ''}`,
  });
  if (program === 'install' && has('-d'))
    return operands.map((target) => ({ does: 'mkdir', target }));
  const folder = value('-t --target-directory');
  const lone = program === 'ln' && operands.length === 1;
  const sources = folder || lone ? operands : operands.slice(0, -1);
  const destination = folder ?? (lone ? word('.') : operands.at(-1));
  if (!destination) return [];

  const recursive = program === 'mv' || has('-r -R -a --recursive --archive');
  if (program === 'scp' && isRemote(destination)) {
    return sources.map((target) => ({ does: 'read', target, recursive }));
  }
  const does = program === 'mv' ? 'move' : program === 'ln' ? 'link' : 'copy';
  // With no terminal to answer, -i declines. A backup keeps the old content.
  const noClobber =
    does === 'link'
      ? !has('-f --force')
      : (program !== 'scp' && has('-n --no-clobber -b --backup')) ||
        (program !== 'scp' && has('-i --interactive') && !has('-f') && !invocation.input);
  const replacesLink =
    does === 'link' &&
    has('-n -h') &&
    invocation.fs.stat(pathFrom(invocation.cwd, destination).text)?.kind === 'symlink';
  const into =
    !has('-T --no-target-directory') &&
    !replacesLink &&
    (sources.length > 1 || isFolder(destination, invocation));

  return sources.flatMap((target): Intent[] => {
    if (target.text === '' || destination.text === '') return [];
    const to = into
      ? inside(destination, baseName(target.text.replace(/^[^/]{2,}:/, '')))
      : destination;
    const intent: Intent = { does, target, to, recursive, noClobber };
    if (target.text === '/dev/null' && does === 'copy')
      return [{ does: 'write', target: to, text: '' }];
    if (program === 'scp' && isRemote(target))
      return isFolder(to, invocation) ? [] : [{ does: 'write', target: to }];
    if (does !== 'copy' || !isFolder(target, invocation)) return [intent];
    return recursive ? mergeFolders(intent, invocation, session) : [];
  });
}

/** A folder copied onto another replaces only the files that both have. */
export function mergeFolders(
  intent: Intent,
  place: Place,
  session: Session,
  skips?: (path: string) => boolean,
  prefix = '',
): Intent[] {
  const { target, to } = intent;
  if (!to || !isFolder(to, place) || !isFolder(target, place)) return [intent];
  const entries = place.fs.list(pathFrom(place.cwd, target).text) ?? [];
  if (!session.budget.look(entries.length + 1)) return [];
  return entries.flatMap(({ name, kind }) => {
    if (skips?.(prefix + name)) return [];
    const next = { ...intent, target: inside(target, name), to: inside(to, name) };
    return kind === 'directory'
      ? mergeFolders(next, place, session, skips, `${prefix}${name}/`)
      : [next];
  });
}
