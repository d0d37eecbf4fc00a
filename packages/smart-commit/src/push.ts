import { knownSecretsOf, messageOf } from '@hooks/core';
import {
  git,
  gitOutput,
  patchesInCommits,
  secretsIn,
  upstreamOf,
  type Checkout,
} from '@hooks/repo';
import type { GitHooks } from './hooks/find.ts';
import { withHooks, type Refusal } from './hooks/run.ts';
import { lastWords } from './last-words.ts';
import type { Job } from './job.ts';

const TIMEOUT_SECONDS = 120;
/** With these, and with no terminal, nothing can ask for a password. Credential helpers still answer. */
const NO_PROMPT = { GIT_ASKPASS: '', SSH_ASKPASS: '', SSH_ASKPASS_REQUIRE: 'never' };

/** Pushes a commit to the remote branch of the same name, whatever the upstream is. Never by force. */
export async function push(
  job: Job,
  hooks: GitHooks,
  branch: string,
  commit: string,
): Promise<{ remote: string } | { failure: string } | undefined> {
  const { checkout, context } = job;
  const { root } = checkout;
  const upstream = await upstreamOf(checkout, branch);
  const remote = await remoteFor(checkout, branch, upstream?.remote);
  if (remote === undefined) return undefined;
  const hasHook = hooks.present.has('pre-push');
  try {
    // Earlier commits go out too, and we did not make them all.
    const outgoing = await patchesInCommits(root, [commit, '--not', '--remotes']);
    const [secret] = await secretsIn(outgoing, { known: knownSecretsOf(context), root });
    if (secret) return { failure: `an earlier commit adds ${secret.what} (${secret.path}).` };
    const refusal = hasHook && (await runPrePush(job, hooks, { remote, branch, commit }));
    if (refusal) return { failure: `the pre-push hook refused.\n${refusal.output}` };
  } catch (error) {
    return { failure: messageOf(error) };
  }
  const flags = ['--quiet', '--no-follow-tags', ...(hasHook ? ['--no-verify'] : [])];
  // The commit, not the branch: the user may have added to that since.
  const refspec = `${commit}:refs/heads/${branch}`;
  const result = await git(root, ['push', ...flags, '--', remote, refspec], {
    env: NO_PROMPT,
    signal: context.signal,
    timeoutMs: TIMEOUT_SECONDS * 1000,
    brief: false,
  });
  if (!result.ok) return { failure: lastWords(result, TIMEOUT_SECONDS, context) };
  if (!upstream) {
    await git(root, ['config', `branch.${branch}.remote`, remote]);
    await git(root, ['config', `branch.${branch}.merge`, `refs/heads/${branch}`]);
  }
  return { remote };
}

async function runPrePush(
  job: Job,
  hooks: GitHooks,
  { remote, branch, commit }: { remote: string; branch: string; commit: string },
): Promise<Refusal | undefined> {
  const { root } = job.checkout;
  const [url = remote, known = '0'.repeat(commit.length)] = await Promise.all([
    gitOutput(root, ['remote', 'get-url', '--push', remote]),
    gitOutput(root, ['rev-parse', '--verify', '--quiet', `refs/remotes/${remote}/${branch}`]),
  ]);
  const update = `refs/heads/${branch} ${commit} refs/heads/${branch} ${known}\n`;
  return withHooks(job, hooks, { commit }, ({ run }) => run('pre-push', [remote, url], update));
}

async function remoteFor(
  checkout: Checkout,
  branch: string,
  upstream: string | undefined,
): Promise<string | undefined> {
  const remotes = (await gitOutput(checkout.root, ['remote']))?.split('\n').filter(Boolean) ?? [];
  const setting = (key: string): Promise<string | undefined> =>
    gitOutput(checkout.root, ['config', key]);
  const preferred = [
    await setting(`branch.${branch}.pushRemote`),
    await setting('remote.pushDefault'),
    upstream,
    'origin',
  ];
  return (
    preferred.find((name) => name !== undefined && remotes.includes(name)) ??
    (remotes.length === 1 ? remotes[0] : undefined)
  );
}
