import { absolutePath, rulesFor, type PathRule, type PatternOptions } from './rules.ts';

/** Paths are absolute, or start at the project. */
export interface PathMatcher {
  readonly matches: (path: string, isFolder?: boolean) => boolean;
  /** The pattern that names the path or a folder above it. */
  readonly covering: (path: string, isFolder?: boolean) => string | undefined;
  /** For a search of the disk, which can start at each rule's base. */
  readonly rules: readonly PathRule[];
}

/**
 * The one reading of path patterns in options: .gitignore's, plus `{a,b}`, `./`, `../`, `~/` and
 * absolute paths. Give several roots for a project's worktrees. It looks at the disk, so make one
 * for each call.
 */
export function pathMatcher(
  patterns: readonly string[],
  roots: string | readonly string[],
  options: PatternOptions = {},
): PathMatcher {
  const folders = [roots].flat();
  const rules = patterns.flatMap((each) => folders.flatMap((dir) => rulesFor(each, dir, options)));

  function covering(given: string, isFolder = false): string | undefined {
    if (rules.length === 0) return undefined;
    const path = absolutePath(folders[0] ?? '/', given);
    const above = [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index || 1));
    const deciding = [...above, path].map((each) =>
      rules.findLast((rule) => rule.names(each, isFolder || each !== path)),
    );
    const rule = options.protects
      ? deciding.find((each) => each?.isNegated === false)
      : rules.findLast((each) => deciding.includes(each));
    return rule?.isNegated ? undefined : rule?.pattern;
  }

  return { rules, covering, matches: (path, isFolder) => covering(path, isFolder) !== undefined };
}

/** For a list that picks files: one of nothing but `!` patterns picks all other files. */
export function orAllOthers(patterns: readonly string[]): readonly string[] {
  const isAllNegated = patterns.length > 0 && patterns.every((each) => each.startsWith('!'));
  return isAllNegated ? ['*', ...patterns] : patterns;
}
