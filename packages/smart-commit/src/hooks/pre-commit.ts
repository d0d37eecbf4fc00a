import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { differOnlyInLayout, gitOrThrow } from '@hooks/repo';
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
  /** Files of the plan that the hook unstaged, deleted or undid. */
  readonly takenOut: readonly string[];
  /** Files of the plan that it formatted back into what HEAD has. */
  readonly reverted: ReadonlySet<string>;
}

/** The pre-commit framework fails whenever it has fixed something, and passes on the next run. */
const MAX_RUNS = 2;
const FILE_MODE = /^(?:100|000)/;

/** Runs the pre-commit hook on the planned tree, and compares what it leaves with the plan. */
export async function runPreCommit(
  { root, copied, run }: HookRunner,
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
  const undone = changes.filter(
    ({ path, to }) => plan.has(path) && (to === undefined || to === plan.get(path)?.from),
  );
  const textOf = (blob: string): Promise<string> => inCheckout(['cat-file', 'blob', blob]);
  const reverted = new Set<string>();
  for (const { path, from, to } of undone) {
    if (written.has(path) && from && to && differOnlyInLayout(await textOf(from), await textOf(to)))
      reverted.add(path);
  }
  const takenOut = undone.map(({ path }) => path).filter((path) => !reverted.has(path));
  // The links and copies in this checkout belong in no commit.
  const isCopy = (path: string): boolean => copied.some((top) => `${path}/`.startsWith(`${top}/`));
  const files = changes.filter(
    ({ path, mode }) => FILE_MODE.test(mode) && !isCopy(path) && !takenOut.includes(path),
  );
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
    takenOut,
    reverted,
  };
}
