import { realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import { attempt, orAllOthers, pathMatcher } from '@hooks/core';
import { findCheckout, projectDirIn } from '@hooks/repo';

export type PathTest = (path: string, projectDir: string) => boolean;

export function pathTest(given: readonly string[]): PathTest {
  const patterns = orAllOthers(given);
  // A path that lacks a pattern's plain words cannot match, which spares most rules the matcher.
  const words = patterns
    .filter((pattern) => !pattern.startsWith('!'))
    .map(
      (pattern) =>
        pattern
          .toLowerCase()
          .replace(/[[{(].*/, '')
          .match(/\w+/g) ?? [],
    );
  return (path, projectDir) => {
    const lower = path.toLowerCase();
    return (
      words.some((each) => each.every((word) => lower.includes(word))) &&
      pathMatcher(patterns, rootsFor(path, projectDir)).matches(path)
    );
  };
}

/** The project, and its folder in the worktree that holds the path. */
function rootsFor(path: string, projectDir: string): string[] {
  const [own, other] = [findCheckout(projectDir), findCheckout(dirname(path))];
  const isWorktree = other && other.commonDir === own?.commonDir;
  const real = isWorktree
    ? projectDirIn(other.root, projectDir)
    : attempt(() => realpathSync(projectDir));
  return [...new Set([projectDir, real ?? projectDir])];
}
