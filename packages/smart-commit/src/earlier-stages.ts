import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isSkipped, userConfigDir, type Context, type Outcome } from '@hooks/core';

const TEST_PACK = 'stop-until-tests-pass';

export interface Hold {
  readonly reason: string;
  /** The agent is working on it, and the user need not hear. */
  readonly isSentBack: boolean;
}

/** Why the stages before this one hold the commit back, if they do. */
export function heldByEarlierStages({ earlier, running, projectDir }: Context): Hold | undefined {
  const isSentBack = earlier.some(({ verdicts }) =>
    verdicts.some(({ kind }) => kind === 'keepWorking'),
  );
  const wereTestsSkipped =
    running.has(TEST_PACK) && !earlier.some(({ pack }) => pack === TEST_PACK);
  const reason =
    earlier.map(objectionOf).find(Boolean) ??
    (wereTestsSkipped ? `${TEST_PACK} did not run` : whyUnheard(projectDir));
  return reason === undefined ? undefined : { reason, isSentBack };
}

/** A copy from before packs shared a host, known by its chunks, runs in a process of its own. */
function whyUnheard(projectDir: string): string | undefined {
  const isApart = [join(projectDir, '.claude'), userConfigDir()].some((dir) =>
    existsSync(join(dir, 'hooks', TEST_PACK, 'chunks')),
  );
  return isApart && !isSkipped(TEST_PACK)
    ? `${TEST_PACK} runs outside the host until you update or rebuild it`
    : undefined;
}

function objectionOf({ pack, failed, verdicts }: Outcome): string | undefined {
  if (failed) return `${pack} did not finish`;
  const held = verdicts.find((verdict) => verdict.kind === 'report' && verdict.holds);
  const hasSaidWhy = verdicts.some(({ kind }) => kind === 'tellUser');
  const why = hasSaidWhy ? '' : ` (${held?.text.split('\n')[0]?.replace(/\.$/, '')})`;
  if (held) return `${pack} holds it back${why}`;
  return verdicts.some(({ kind }) => kind === 'keepWorking')
    ? `${pack} sent the agent back`
    : undefined;
}
