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
  if (folder !== undefined) {
    for (const batch of batchesOf(commits)) {
      const revisions = ['--ignore-missing', ...batch, '--not', '--remotes'];
      findings.push(...(await secretsInCommits(folder, revisions, TIMEOUT_MS)));
    }
  }
  for (const draft of new Set(tips.flatMap((tip) => tip.drafts))) {
    findings.push(...(await secretsIn(await patchesOf(draft))));
  }
  return findings;
}

/** A range goes alone, or what it leaves out would be left out of the others too. */
function batchesOf(revisions: readonly string[]): string[][] {
  const isRange = (revision: string): boolean => /\.\.|\^[!-]|^\^/.test(revision);
  const tips = revisions.filter((revision) => !isRange(revision));
  const batches = revisions.filter(isRange).map((range) => [range]);
  while (tips.length > 0) batches.push(tips.splice(0, BATCH));
  return batches;
}
