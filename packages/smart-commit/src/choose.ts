import { lastTests, type ChangedFile, type Changes, type Stop } from '@hooks/repo';
import type { Job } from './prepare.ts';
import type { Candidate, LeftOut } from './withhold.ts';

export interface Choice {
  readonly files: readonly (Candidate & Pick<ChangedFile, 'hash'>)[];
  readonly leftOut: readonly LeftOut[];
}

/** Which uncommitted files go into the commit, and which of the agent's cannot. */
export async function choose(
  { options, context }: Job,
  stop: Stop,
  { files, others }: Changes,
): Promise<Choice> {
  const isAll = options.include === 'all';
  const chosen: Choice['files'][number][] = [];
  const leftOut: LeftOut[] = [];
  for (const file of files.filter(({ committed }) => !committed)) {
    const { path, nested, shared, doubtful } = file;
    if (nested) leftOut.push({ path, reason: 'inside a submodule', holds: 'always' });
    else if (isAll || !shared) chosen.push(file);
    else if (doubtful)
      leftOut.push({ path, reason: "may be your change, not the agent's", holds: 'ifNamed' });
    else
      leftOut.push({ path, reason: "also holds your edits or another agent's", holds: 'always' });
  }
  if (!isAll) return { files: chosen, leftOut };

  // The user may have saved a file since the tests ran.
  const isGated = context.earlier.some(({ stage }) => stage === 'test');
  const tested = isGated && new Map(lastTests(stop.sessionId)?.tested);
  const extra = others.filter(
    ({ path, hash, nested }) => !nested && (!tested || tested.get(path) === hash),
  );
  return { files: [...chosen, ...extra], leftOut };
}
