import { messageOf } from '@hooks/core';
import {
  git,
  gitOutput,
  patchesInCommits,
  secretsIn,
  upstreamOf,
  type Checkout,
} from '@hooks/repo';
import { lastWords } from './commit.ts';
import { openGit } from './git.ts';

const TIMEOUT_SECONDS = 120;
/** With these, and with no terminal, nothing can ask for a password. Credential helpers still answer. */
const NO_PROMPT = { GIT_ASKPASS: '', SSH_ASKPASS: '', SSH_ASKPASS_REQUIRE: 'never' };

/** Pushes a branch to the remote branch of the same name, whatever its upstream is. Never by force. */
export async function push(
  checkout: Checkout,
  branch: string,
): Promise<{ remote: string } | { failure: string } | undefined> {
  const upstream = await upstreamOf(checkout, branch);
  const remote = await remoteFor(checkout, branch, upstream?.remote);
  if (remote === undefined) return undefined;
  const ref = `refs/heads/${branch}`;
  try {
    // Earlier commits go out too, and we did not make them all.
    const outgoing = await patchesInCommits(checkout.root, [ref, '--not', '--remotes']);
    const [secret] = await secretsIn(outgoing);
    if (secret) return { failure: `an earlier commit adds ${secret.what} (${secret.path}).` };
  } catch (error) {
    return { failure: messageOf(error) };
  }
  const flags = ['--quiet', '--no-follow-tags', ...(upstream ? [] : ['--set-upstream'])];
  const result = await git(checkout.root, ['push', ...flags, '--', remote, `${ref}:${ref}`], {
    env: NO_PROMPT,
    timeoutMs: TIMEOUT_SECONDS * 1000,
    brief: false,
  });
  return result.ok ? { remote } : { failure: lastWords(result, TIMEOUT_SECONDS) };
}

async function remoteFor(
  checkout: Checkout,
  branch: string,
  upstream: string | undefined,
): Promise<string | undefined> {
  const remotes = (await openGit(checkout).getRemotes()).map(({ name }) => name);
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
