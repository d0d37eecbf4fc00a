import { escapePattern, matcher } from '../bash/pattern.ts';
import {
  anchor,
  baseName,
  child,
  isAbsolute,
  isRooted,
  parentOf,
  pathFrom,
  realPath,
} from '../path.ts';
import type { Effect, FileSystem, Word } from '../types.ts';
import { UNKNOWN, word } from '../word.ts';

export type Location = Pick<Effect, 'target' | 'path' | 'within'>;

/** Finds the paths that words name from one directory. */
export function locator(
  cwd: Word,
  fs: FileSystem,
): (named: Word, followLink: boolean) => Location | undefined {
  const folders = new Map<string, string>();
  const realFolder = (path: string): string => {
    const real = folders.get(path) ?? fs.spelling(realPath(fs, path));
    folders.set(path, real);
    return real;
  };

  return (named, followLink) => {
    if (named.text === '') return undefined;
    const plain = cwd.bulk ?? cwd.unset ?? cwd.failedCd ?? cwd.source ?? cwd.fromScript;
    const target =
      plain === undefined || isRooted(named.text)
        ? named
        : word(named.text, { ...cwd, bulk: undefined, within: undefined, ...named });
    if (named.value === undefined || (cwd.value === undefined && !isRooted(named.text))) {
      const { text } = pathFrom(cwd, named);
      if (!isAbsolute(text) || !text.includes(UNKNOWN))
        return { target, path: undefined, within: named.within };
      const start = text.lastIndexOf('/', text.indexOf(UNKNOWN)) + 1;
      const within = realFolder(text.slice(0, start));
      return couldExist(text.slice(start), within, fs)
        ? { target, path: undefined, within }
        : undefined;
    }

    const full = anchor(cwd.text, named.text);
    const name = baseName(full);
    let path = /\/\.{0,2}$/.test(full) ? realFolder(full) : child(realFolder(parentOf(full)), name);
    if (followLink && fs.stat(path)?.kind === 'symlink' && !path.startsWith('/dev/'))
      path = realPath(fs, path);
    const picked = named.within && realFolder(named.within);
    path = fs.spelling(path);
    return {
      target,
      path,
      within:
        picked && (path === picked || path.startsWith(child(picked, ''))) ? picked : undefined,
    };
  };
}

/** A name that is partly known, such as `backup-$(date +%s)`, may fit nothing in its folder. */
function couldExist(rest: string, folder: string, fs: FileSystem): boolean {
  const [name = ''] = rest.split('/');
  // An unknown start may hold slashes, and so lead anywhere.
  if (name.startsWith(UNKNOWN)) return true;
  const matches = matcher(escapePattern(name).replaceAll(UNKNOWN, '*'));
  return fs.list(folder)?.some((entry) => matches(entry.name)) ?? false;
}
