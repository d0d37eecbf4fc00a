import { generatedKind, pathMatcher, type PathMatcher } from '@hooks/core';
import { baseName, child } from '@hooks/shell';
import { disk, portable } from '@hooks/shell/node';
import { isWithin } from '../paths.ts';
import type { Places } from './places.ts';

/** Paths from the options. */
export interface Patterns {
  /** The pattern that names a path or a folder above it. */
  covering(path: string): string | undefined;
  /** An existing path inside a folder that some pattern names. */
  firstInside(folder: string): string | undefined;
}

export function patternsOf(
  patterns: readonly string[],
  { project, worktrees }: Places,
  protects: boolean,
): Patterns {
  // Each worktree has the project's layout.
  const roots = worktrees.includes(project) ? worktrees : project;
  const how = { protects, followsLinks: true };
  const { covering, rules } = pathMatcher(patterns.map(portable), roots, how);
  return {
    covering: (path) => (patterns.length > 0 ? covering(path, true) : undefined),
    firstInside: (folder) =>
      rules
        .filter(({ base }) => isWithin(base, folder) || isWithin(folder, base))
        .map((rule) => search(isWithin(rule.base, folder) ? rule.base : folder, rule))
        .find(Boolean),
  };
}

/** Wildcards do not reach into what tools fill, which would mean walking node_modules. */
function search(path: string, rule: PathMatcher['rules'][number]): string | undefined {
  if (rule.names(path, true)) return disk.stat(path) && path;
  const isToolFolder = path !== rule.base && generatedKind(baseName(path)) === 'tool';
  if (rule.isLiteral || isToolFolder || disk.stat(path)?.kind !== 'directory') return undefined;
  for (const { name } of disk.list(path) ?? []) {
    const found = search(child(path, name), rule);
    if (found !== undefined) return found;
  }
  return undefined;
}
