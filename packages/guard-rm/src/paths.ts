// Every path here is absolute and tidy, with forward slashes, as @hooks/shell gives them.
import { child, parentOf } from '@hooks/shell';

/** True for the folder itself too. */
export function isWithin(path: string, folder: string): boolean {
  const next = path[folder.length];
  return (next === '/' || next === undefined || folder.endsWith('/')) && path.startsWith(folder);
}

export function relativeTo(folder: string, path: string): string {
  return path === folder ? '' : path.slice(child(folder, '').length);
}

/** A path and the folders above it, nearest first. It stops below `top`. */
export function lineage(path: string, top?: string): string[] {
  const paths: string[] = [];
  for (let at = path; at !== top && at !== paths.at(-1); at = parentOf(at)) paths.push(at);
  return paths;
}
