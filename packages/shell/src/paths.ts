import type { Word } from './types.ts';

const DRIVE = /^[a-z]:(?=[\\/]|$)/i;

export function isAbsolute(path: string): boolean {
  return path.startsWith('/') || DRIVE.test(path);
}

/** Puts a path under `base`, leaving `..` for the disk to follow. */
export function absolute(base: string, path: string): string {
  if (!DRIVE.test(base)) return path.startsWith('/') ? path : childOf(base, path);
  // On Windows either slash separates, and Git Bash spells C:/ as /c/.
  const native = path.replaceAll('\\', '/').replace(/^\/([a-z])(?:\/|$)/i, '$1:/');
  if (DRIVE.test(native)) return native.charAt(0).toUpperCase() + native.slice(1);
  return native.startsWith('/') ? native : childOf(base, native);
}

/** The root (`/` or `C:/`) and the names below it. */
export function splitPath(path: string): [root: string, names: string[]] {
  const root = DRIVE.test(path) ? `${path.slice(0, 2)}/` : '/';
  const names = path.slice(root.length).split('/');
  return [root, names.filter((name) => name !== '' && name !== '.')];
}

/** An absolute path with no `.` or `..`, by its spelling alone. */
export function resolvePath(base: string, path: string): string {
  const [root, names] = splitPath(absolute(base, path));
  const kept: string[] = [];
  for (const name of names) {
    if (name === '..') kept.pop();
    else kept.push(name);
  }
  return root + kept.join('/');
}

/** The absolute path that a word names, unless the word or its folder is unknown. */
export function pathOf(word: Word, cwd: Word): string | undefined {
  if (!word.known || word.text === '' || !(cwd.known || isAbsolute(word.text))) return undefined;
  return absolute(cwd.text, word.text);
}

export function childOf(folder: string, name: string): string {
  return folder.endsWith('/') ? folder + name : `${folder}/${name}`;
}

export function parentOf(path: string): string {
  const parent = path.slice(0, path.lastIndexOf('/'));
  return parent.includes('/') ? parent : `${parent}/`;
}

export function baseName(path: string): string {
  let end = path.length;
  while (end > 1 && path[end - 1] === '/') end--;
  return path.slice(path.lastIndexOf('/', end - 1) + 1, end);
}

/** Whether `path` is `folder` or lies below it. */
export function isWithin(folder: string, path: string): boolean {
  return path === folder || path.startsWith(childOf(folder, ''));
}
