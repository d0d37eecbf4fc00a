import type { GitName, GitOperation, Invocation, Word } from '@hooks/shell';
import type { Finding, Scene, Target } from '../policy/finding.ts';
import type { Repository, Scope } from './repository.ts';

/** One git command, about to be played on a repository. */
export interface Step<Name extends GitName = GitName> {
  readonly invocation: Invocation;
  readonly git: GitOperation<Name>;
  readonly cwd: string;
  readonly repository: Repository;
  readonly scene: Scene;
  /** Where earlier programs have moved files that git has not been told of. */
  readonly movedTo: Set<string>;
  /** Where the step puts what it would lose. */
  readonly findings: Finding[];
  readonly targets: Target[];
}

/** What fits on a command line on every system. */
const MAX_PATHSPEC_CHARACTERS = 30_000;

/** Vague pathspecs might match anything, so they stand for every file. */
export function scopeOf({ cwd }: Step, pathspecs: readonly Word[] = []): Scope {
  return { cwd, pathspecs: isVague(pathspecs) ? [] : pathspecs.map(({ text }) => text) };
}

/** Not known, or too many to ask git about. A step that saves work then surely saves nothing. */
export function isVague(pathspecs: readonly Word[]): boolean {
  const length = pathspecs.reduce((sum, { text }) => sum + text.length + 1, 0);
  return length > MAX_PATHSPEC_CHARACTERS || pathspecs.some(({ value }) => value === undefined);
}
