import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gitOrThrow } from '@hooks/repo';
import { changesBetween, stampOf, type TreeChange } from '../trees.ts';
import type { Candidate } from '../withhold.ts';
import type { HookRunner, Refusal } from './run.ts';

/** A file that a hook changed. `from` is the blob that it started with. */
export interface Rewrite extends Candidate {
  readonly version: NonNullable<Candidate['version']>;
  readonly from: string | undefined;
}

export interface PreCommit {
  readonly refusal: Refusal | undefined;
  readonly rewrites: readonly Rewrite[];
  /** Files of the plan that the hook unstaged or deleted. */
  readonly takenOut: readonly string[];
  /** Files of the plan that it turned back into what HEAD has. */
  readonly reverted: ReadonlySet<string>;
}

/** The pre-commit framework fails whenever it has fixed something, and passes on the next run. */
const MAX_RUNS = 2;
const FILE_MODE = /^(?:100|000)/;

/** Runs the pre-commit hook on the planned tree, and compares what it leaves with the plan. */
export async function runPreCommit(
  { root, run }: HookRunner,
  planned: readonly TreeChange[],
  tree: string,
): Promise<PreCommit> {
  const inCheckout = async (args: string[], paths?: readonly string[]): Promise<string> => {
    const input = paths?.map((path) => `${path}\0`).join('');
    return (await gitOrThrow(root, args, { input })).stdout.trimEnd();
  };
  const written = new Set<string>();
  let [refusal, after]: [Refusal | undefined, string] = [undefined, tree];
  for (let runs = 0; runs < MAX_RUNS; runs++) {
    const stamps = planned.map(({ path }) => stampOf(join(root, path)));
    refusal = await run('pre-commit');
    if (refusal && refusal.ending !== 'exited')
      return { refusal, rewrites: [], takenOut: [], reverted: new Set() };
    const changed = planned
      .filter(({ path }, at) => ![undefined, stamps[at]].includes(stampOf(join(root, path))))
      .map(({ path }) => path);
    for (const path of changed) written.add(path);
    if (changed.length > 0) await inCheckout(['update-index', '--add', '-z', '--stdin'], changed);
    const before = after;
    after = await inCheckout(['write-tree']);
    if (!refusal || after === before) break;
  }

  const changes = after === tree ? [] : await changesBetween(root, tree, after);
  const plan = new Map(planned.map((change) => [change.path, change]));
  const isUndone = ({ path, to }: TreeChange): boolean =>
    plan.has(path) && (to === undefined || to === plan.get(path)?.from);
  const isTakenOut = (change: TreeChange): boolean => isUndone(change) && !written.has(change.path);
  // The links in this checkout are ours, and belong in no commit.
  const files = changes.filter((change) => FILE_MODE.test(change.mode) && !isTakenOut(change));
  const present = files.filter(({ to }) => to).map(({ path }) => path);
  if (present.length > 0) await inCheckout(['checkout-index', '-f', '-z', '--stdin'], present);
  return {
    refusal,
    rewrites: files.map(({ path, mode, from, to }) => ({
      path,
      from,
      kind: to ? (from ? 'modified' : 'added') : 'deleted',
      version: to ? { mode, content: readFileSync(join(root, path)) } : 'none',
    })),
    takenOut: changes.filter(isTakenOut).map(({ path }) => path),
    reverted: new Set(changes.filter(isUndone).map(({ path }) => path)),
  };
}
