import { baseName, child, parentOf } from '@hooks/shell';
import { disk } from '@hooks/shell/node';
import * as names from '../disk/names.ts';
import type { Places } from '../disk/places.ts';
import { isWithin, relativeTo } from '../paths.ts';

/** Why a folder must never go, if it must not. */
export function roleOf(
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
