import type { Context } from '@hooks/core';
import { knownSecrets } from '@hooks/secrets';
import { patchesInCommits, secretsIn, type FilePatch, type SecretFinding } from '@hooks/repo';
import type { Push } from '../push/predict.ts';
import { branchOf } from '../repository/repository.ts';
import { patchesOf } from './patches.ts';
import { withoutPublished } from './published.ts';

/** Few enough hashes for a Windows command line. */
const BATCH = 400;
const TIMEOUT_MS = 12_000;

/** The secrets in the commits that a push sends and no remote is known to have. */
export async function outgoingSecrets(
  { repository, remote, updates, isToNewRepository }: Push,
  { env }: Context,
): Promise<SecretFinding[]> {
  const tips = updates.flatMap(({ tip }) => tip ?? []);
  const { folder, refs } = repository.store;
  const remoteRefs = isToNewRepository
    ? []
    : [...refs].filter(([ref]) => ref.startsWith('refs/remotes/'));
  const published = new Set(remoteRefs.flatMap(([, { commits }]) => commits));
  const commits = [...new Set(tips.flatMap((tip) => tip.commits))].filter(
    (commit) => !published.has(commit) && !commit.startsWith('-'),
  );

  const groups: FilePatch[][] = [];
  if (folder !== undefined) {
    for (const batch of batchesOf(commits)) {
      const revisions = [
        '--ignore-missing',
        ...batch,
        ...(isToNewRepository ? [] : ['--not', '--remotes']),
      ];
      groups.push(await patchesInCommits(folder, revisions, TIMEOUT_MS));
    }
  }
  for (const draft of new Set(tips.flatMap((tip) => tip.drafts))) {
    groups.push(await patchesOf(draft));
  }
  const patches = groups.flat();
  if (patches.length === 0) return [];
  const { root } = repository;
  const mainLines = [...repository.defaults, repository.branch].map(
    (name) => `refs/remotes/${remote}/${name}`,
  );
  const known = knownSecrets({
    projectDir: root,
    env,
    published: mainLines.filter((ref) => refs.has(ref)),
  });
  const findings = await secretsIn(patches, { known, root });

  const replaced = updates.flatMap(({ ref, kind }) =>
    kind === 'plain' ? [] : (refs.get(`refs/remotes/${remote}/${branchOf(ref)}`)?.commits ?? []),
  );
  if (findings.length === 0 || replaced.length === 0 || folder === undefined) return findings;
  const suspects = patches.filter(({ path }) => findings.some((each) => each.path === path));
  return secretsIn(await withoutPublished(folder, replaced, suspects), { known, root });
}

/** A range goes alone, or what it leaves out would be left out of the others too. */
function batchesOf(revisions: readonly string[]): string[][] {
  const isRange = (revision: string): boolean => /\.\.|\^[!-]|^\^/.test(revision);
  const tips = revisions.filter((revision) => !isRange(revision));
  const batches = revisions.filter(isRange).map((range) => [range]);
  while (tips.length > 0) batches.push(tips.splice(0, BATCH));
  return batches;
}
