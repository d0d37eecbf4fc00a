import { lstatSync } from 'node:fs';
import { lastTests, type ChangedFile, type Changes, type Stop } from '@hooks/repo';
import type { Job } from './job.ts';
import type { Candidate, LeftOut } from './withhold.ts';

export interface Choice {
  readonly files: readonly (Candidate & Pick<ChangedFile, 'hash'>)[];
  readonly leftOut: readonly LeftOut[];
}

const DOUBTFUL = "may be your change, not the agent's";
const MIXED = "also holds your edits or another agent's";

/** Which uncommitted files go into the commit, and which of the agent's cannot. */
export async function choose(
  { options, context }: Job,
  stop: Stop,
  { files, others, ownVersion }: Changes,
): Promise<Choice> {
  const isAll = options.include === 'all';
  const chosen: Choice['files'][number][] = [];
  const leftOut: LeftOut[] = [];
  for (const file of files.filter(({ committed }) => !committed)) {
    const { path, absolute, kind, nested, shared, doubtful, wasIgnored } = file;
    if (nested) leftOut.push({ path, reason: 'inside a submodule', holds: 'always' });
    else if (wasIgnored)
      leftOut.push({ path, reason: 'came from an ignored or unknown place', holds: 'never' });
    else if (isAll || !shared) chosen.push(file);
    else {
      const stats = lstatSync(absolute, { throwIfNoEntry: false });
      const content = stats?.isFile() ? await ownVersion(path) : undefined;
      const mode = (stats?.mode ?? 0) & 0o100 ? '100755' : '100644';
      if (content) chosen.push({ ...file, version: { mode, content } });
      if (doubtful && (content || kind !== 'modified'))
        leftOut.push({ path, reason: DOUBTFUL, holds: content ? 'never' : 'ifNamed' });
      else if (!content) leftOut.push({ path, reason: MIXED, holds: 'always' });
    }
  }
  if (!isAll) return { files: chosen, leftOut };

  // The user may have saved a file since the tests ran.
  const wasTested = context.earlier.some(({ stage }) => stage === 'test');
  const tested = wasTested && new Map(lastTests(stop.sessionId)?.tested);
  const extra = others.filter(
    ({ path, hash, nested }) => !nested && (!tested || tested.get(path) === hash),
  );
  return { files: [...chosen, ...extra], leftOut };
}
