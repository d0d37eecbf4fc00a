import { realPathOf } from '@hooks/repo';
import { baseName, child, resolvePath } from '@hooks/shell';
import { disk, portable } from '@hooks/shell/node';
import picomatch from 'picomatch/posix.js';
import { isWithin, lineage, relativeTo } from '../paths.ts';
import { TOOL_FOLDERS } from './names.ts';
import type { Places } from './places.ts';

/** Paths from the options, read much as .gitignore reads them. */
export interface Patterns {
  /** The pattern that names a path or a folder above it. */
  covering(path: string): string | undefined;
  /** An existing path inside a folder that some pattern names. */
  firstInside(folder: string): string | undefined;
}

interface Rule {
  readonly pattern: string;
  /** The part before any wildcard. */
  readonly base: string;
  readonly isLiteral: boolean;
  readonly matches: (path: string) => boolean;
}

export function patternsOf(patterns: readonly string[], places: Places): Patterns {
  const rules = patterns.flatMap((pattern) => rulesFor(pattern, places));
  return {
    covering: (path) => rules.find(({ matches }) => lineage(path).some(matches))?.pattern,
    firstInside(folder) {
      for (const rule of rules) {
        const start = isWithin(rule.base, folder) ? rule.base : folder;
        const found = isWithin(start, rule.base) ? search(start, rule) : undefined;
        if (found !== undefined) return found;
      }
      return undefined;
    },
  };
}

function rulesFor(pattern: string, { home, project, worktrees }: Places): Rule[] {
  // Parentheses are part of a name, as in `app/(auth)`.
  const text = portable(pattern)
    .replace(/(?<=.)\/+$/, '')
    .replace(/[()]/g, '\\$&');
  const anchored = text.includes('/') || text === '~' ? text : `**/${text}`;
  const { base, glob } = picomatch.scan(anchored, { unescape: true });
  const isMatch = glob
    ? picomatch(glob, { dot: true, nocase: process.platform !== 'linux' })
    : undefined;
  // Each worktree has the project's layout.
  const projects = worktrees.includes(project) ? worktrees : [project];
  const bases = projects.flatMap((root) => {
    const written = resolvePath(
      root,
      base.replace(/^~(?=\/|$)/, () => home),
    );
    // `/data` is the project's, as in .gitignore, as well as the system's.
    const inProject = base.startsWith('/') ? [resolvePath(root, `.${base}`)] : [];
    return [written, portable(realPathOf(written)), ...inProject];
  });
  return [...new Set(bases)].map((folder) => ({
    pattern,
    base: folder,
    isLiteral: !isMatch,
    matches: (path) =>
      isMatch
        ? path !== folder && isWithin(path, folder) && isMatch(relativeTo(folder, path))
        : path === folder,
  }));
}

/** Wildcards do not reach into what tools fill, which would mean walking node_modules. */
function search(path: string, rule: Rule): string | undefined {
  if (rule.matches(path)) return disk.stat(path) && path;
  const isToolFolder = path !== rule.base && TOOL_FOLDERS.has(baseName(path));
  if (rule.isLiteral || isToolFolder || disk.stat(path)?.kind !== 'directory') return undefined;
  for (const { name } of disk.list(path) ?? []) {
    const found = search(child(path, name), rule);
    if (found !== undefined) return found;
  }
  return undefined;
}
