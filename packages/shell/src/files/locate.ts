import { escapePattern, matcher } from '../bash/pattern.ts';
import { anchor, baseName, child, isRooted, parentOf, pathFrom, realPath } from '../path.ts';
import type { Effect, Place, Word } from '../types.ts';
import { UNKNOWN, word } from '../word.ts';

export type Location = Pick<Effect, 'target' | 'path' | 'within'>;

/** Finds the paths that words name from one directory. */
export function locator({
  cwd,
  fs,
}: Place): (named: Word, followLink: boolean) => Location | undefined {
  const { bulk: _, within: __, ...ofFolder } = cwd;
  const isTelling = (cwd.unset ?? cwd.failedCd ?? cwd.source ?? cwd.fromScript) !== undefined;
  const folders = new Map<string, string>();
  const realFolder = (path: string): string => {
    const real = folders.get(path) ?? fs.spelling(realPath(fs, path));
    folders.set(path, real);
    return real;
  };

  /** A name that is partly known, such as `backup-$(date +%s)`, may fit nothing in its folder. */
  const partlyKnown = (target: Word, named: Word): Location | undefined => {
    const { text } = pathFrom(cwd, named);
    if (!isRooted(text) || !text.includes(UNKNOWN))
      return { target, path: undefined, within: named.within };
    const start = text.lastIndexOf('/', text.indexOf(UNKNOWN)) + 1;
    const within = realFolder(text.slice(0, start));
    const [name = ''] = text.slice(start).split('/');
    const matches = matcher(escapePattern(name).replaceAll(UNKNOWN, '*'));
    // An unknown start may hold slashes, and so lead anywhere.
    const mayExist = name.startsWith(UNKNOWN) || fs.list(within)?.some((it) => matches(it.name));
    return mayExist ? { target, path: undefined, within } : undefined;
  };

  return (named, followLink) => {
    if (named.text === '') return undefined;
    const isRelative = !isRooted(named.text);
    const target = isRelative && isTelling ? word(named.text, { ...ofFolder, ...named }) : named;
    if (named.value === undefined || (cwd.value === undefined && isRelative))
      return partlyKnown(target, named);

    const full = anchor(cwd.text, named.text);
    const isFolder = /\/\.{0,2}$/.test(full);
    let path = isFolder ? realFolder(full) : child(realFolder(parentOf(full)), baseName(full));
    if (followLink && fs.stat(path)?.kind === 'symlink' && !path.startsWith('/dev/'))
      path = realPath(fs, path);
    path = fs.spelling(path);
    const picked = named.within && realFolder(named.within);
    const isInside = picked && `${path}/`.startsWith(child(picked, ''));
    return { target, path, within: isInside ? picked : undefined };
  };
}
