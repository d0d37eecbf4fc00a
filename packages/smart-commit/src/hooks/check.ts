import type { Written } from '../message/write.ts';
import type { Job } from '../job.ts';
import { prepare, type Draft, type Prepared } from '../prepare.ts';
import { changesBetween, treeOf } from '../trees.ts';
import type { LeftOut } from '../withhold.ts';
import { runMessageHooks } from './commit-msg.ts';
import type { GitHooks } from './find.ts';
import { runPreCommit, type Rewrite } from './pre-commit.ts';
import { withHooks, type Refusal } from './run.ts';

export interface Proposal extends Prepared {
  readonly message: string;
}

export interface Checked extends Proposal {
  readonly refusal?: Refusal;
  /** What the work tree should get of the hooks' changes. */
  readonly rewrites: readonly Rewrite[];
}

const BEFORE_COMMIT = ['pre-commit', 'prepare-commit-msg', 'commit-msg'] as const;

/** Puts a commit to the repository's hooks. What they add to it is scanned like all else. */
export async function checkWithHooks(
  job: Job,
  hooks: GitHooks,
  draft: Draft,
  proposal: Proposal,
  writeAgain: (refused: { message: string; error: string }) => Promise<Written>,
): Promise<Checked> {
  if (!BEFORE_COMMIT.some((name) => hooks.present.has(name))) return { ...proposal, rewrites: [] };
  const { tree } = proposal;
  const base = await treeOf(job.checkout, draft.base);
  const planned = await changesBetween(job.checkout.root, base, tree);
  const isPlanned = new Set(planned.map(({ path }) => path));

  return withHooks(job, hooks, { commit: draft.base, tree }, async (runner) => {
    const { refusal, rewrites, takenOut, reverted } = await runPreCommit(runner, planned, tree);
    const amended = await prepare(job, { ...draft, files: rewrites, base: tree });
    const unsafe = amended.withheld;
    const withheld = [
      ...proposal.withheld,
      ...takenOut.map((path): LeftOut => ({
        path,
        reason: 'a git hook undid its change',
        holds: 'always',
      })),
      ...unsafe.map(({ path, reason }): LeftOut => ({
        path,
        reason: `${reason}, written by a git hook`,
        holds: isPlanned.has(path) ? 'always' : 'never',
      })),
    ];
    // A hook that stashes or resets must not take the agent's work off the disk.
    const kept = rewrites.filter(
      ({ path }) => !reverted.has(path) && !unsafe.some((file) => file.path === path),
    );
    // It may have turned back all that there was.
    const isEmpty =
      reverted.size > 0 &&
      (await changesBetween(job.checkout.root, base, amended.tree)).length === 0;
    const patches = isEmpty ? [] : proposal.patches;
    const checked = { ...proposal, tree: amended.tree, patches, withheld, rewrites: kept };
    const answer = refusal ?? (await runMessageHooks(runner, proposal.message, writeAgain));
    if (typeof answer === 'string') return { ...checked, message: answer };
    return {
      ...checked,
      refusal: answer,
      rewrites: kept.filter(({ path }) => isPlanned.has(path)),
    };
  });
}
