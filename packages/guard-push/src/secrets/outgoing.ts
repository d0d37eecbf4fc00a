import { secretsIn, secretsInCommits, type SecretFinding } from '@hooks/repo';
import type { Push } from '../push/predict.ts';
import { patchesOf } from './patches.ts';

/** Few enough hashes for a Windows command line. */
const BATCH = 400;
const TIMEOUT_MS = 12_000;

/** The secrets in the commits that a push sends and no remote is known to have. */
export async function outgoingSecrets({ repository, updates }: Push): Promise<SecretFinding[]> {
  const tips = updates.flatMap(({ tip }) => tip ?? []);
  const { folder, refs } = repository.store;
  const published = new Set(
    [...refs].flatMap(([ref, { commits }]) => (ref.startsWith('refs/remotes/') ? commits : [])),
  );
  const commits = [...new Set(tips.flatMap((tip) => tip.commits))].filter(
    (commit) => !published.has(commit) && !commit.startsWith('-'),
  );

  const findings: SecretFinding[] = [];
  for (let at = 0; folder !== undefined && at < commits.length; at += BATCH) {
    const revisions = ['--ignore-missing', ...commits.slice(at, at + BATCH), '--not', '--remotes'];
    findings.push(...(await secretsInCommits(folder, revisions, TIMEOUT_MS)));
  }
  for (const draft of new Set(tips.flatMap((tip) => tip.drafts))) {
    findings.push(...(await secretsIn(await patchesOf(draft))));
  }
  return findings;
}
