import { join } from 'node:path';
import { pathWithin } from '@hooks/core';
import { matcher } from '@hooks/shell';
import { folderAt, type Folder } from './folder.ts';

/** One package of a workspace. */
export interface Member {
  readonly folder: Folder;
  readonly name: string;
  readonly dependsOn: (name: string) => boolean;
}

const PROSE = /\.(?:mdx?|rst|adoc)$|^(?:LICEN[CS]E|\.github\/|\.claude\/|\.changeset\/|\.vscode\/)/;
const NEVER_MEMBERS = /^(?:\..*|node_modules|target|dist)$/;
const MAX_DEPTH = 5;

/** The folders that have a manifest and that a workspace's patterns pick. A `!` excludes. */
export function memberFolders(
  root: Folder,
  patterns: readonly string[],
  manifest: string,
): Folder[] {
  const picked = (wanted: readonly string[]): string[] =>
    wanted.flatMap((pattern) => expand(root.path, pattern.replace(/^!/, '').split('/'), MAX_DEPTH));
  const excluded = new Set(picked(patterns.filter((pattern) => pattern.startsWith('!'))));
  return [...new Set(picked(patterns.filter((pattern) => !pattern.startsWith('!'))))]
    .filter((path) => !excluded.has(path))
    .map(folderAt)
    .filter(({ has }) => has(manifest));
}

function expand(dir: string, parts: readonly string[], depth: number): string[] {
  const [part, ...rest] = parts;
  if (part === undefined) return [dir];
  if (!/[*?[]/.test(part)) return expand(join(dir, part), rest, depth);
  const names = folderAt(dir)
    .names()
    .filter((name) => !NEVER_MEMBERS.test(name));
  if (part !== '**')
    return names.filter(matcher(part)).flatMap((name) => expand(join(dir, name), rest, depth));
  const deeper =
    depth > 0 ? names.flatMap((name) => expand(join(dir, name), parts, depth - 1)) : [];
  return [...expand(dir, rest, depth), ...deeper];
}

/**
 * The members that hold a changed path, then those that depend on them. A change to what they
 * share, such as the lockfile, affects all. So does an undefined `changed`.
 */
export function affectedMembers(
  root: Folder,
  members: readonly Member[],
  changed: readonly string[] | undefined,
): Member[] {
  const deepestFirst = members.toSorted((a, b) => b.folder.path.length - a.folder.path.length);
  const affected = new Set<Member>();
  for (const path of changed ?? ['']) {
    const holds = ({ folder }: Member): boolean =>
      pathWithin(folder.path, join(root.path, path)) !== undefined;
    const owner = path.includes('/') ? deepestFirst.find(holds) : undefined;
    if (owner) affected.add(owner);
    else if (!PROSE.test(path)) return [...members];
  }
  for (const { name } of affected) {
    for (const member of members) if (member.dependsOn(name)) affected.add(member);
  }
  return [...affected];
}
