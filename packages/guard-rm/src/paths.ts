// Every path here is absolute and tidy, with forward slashes, as @hooks/shell gives them.
import { child, parentOf } from '@hooks/shell';

/** True for the folder itself too. */
export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(child(folder, ''));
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

/** A word that is safe to paste into a shell. */
export function quoted(text: string): string {
  return /^[\p{L}\p{N}_@%+=:,./-]+$/u.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}

/** Works a value out once for each key. */
export function memoize<Value>(compute: (key: string) => Value): (key: string) => Value {
  const known = new Map<string, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as Value;
  };
}

export function groupBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Item[][] {
  const groupOf = memoize((): Item[] => []);
  const groups = new Set<Item[]>();
  for (const item of items) {
    const group = groupOf(keyOf(item));
    group.push(item);
    groups.add(group);
  }
  return [...groups];
}
