import type { Invocation, Word } from '@hooks/shell';
import type { Finding, Scene, Target } from '../policy/finding.ts';
import type { Repository, Scope } from './repository.ts';

/** One git command, about to be played on a repository. */
export interface Step {
  readonly invocation: Invocation;
  readonly args: readonly Word[];
  readonly cwd: string;
  readonly repository: Repository;
  readonly scene: Scene;
  /** Where earlier programs have moved files that git has not been told of. */
  readonly movedTo: Set<string>;
  /** Where the step puts what it would lose. */
  readonly findings: Finding[];
  readonly targets: Target[];
}

export type Play = (step: Step) => Promise<void>;

/** A pathspec that cannot be known might match anything, so it stands for every file. */
export function scopeOf({ cwd }: Step, pathspecs: readonly Word[] = []): Scope {
  const isKnown = pathspecs.every(({ value }) => value !== undefined);
  return { cwd, pathspecs: isKnown ? pathspecs.map(({ text }) => text) : [] };
}

/** For a step that saves work: with a pathspec that cannot be known, nothing is surely saved. */
export function isVague(pathspecs: readonly Word[]): boolean {
  return pathspecs.some(({ value }) => value === undefined);
}
