import { QUIET_GIT_ENV, type Checkout } from '@hooks/repo';
import { simpleGit, type SimpleGit } from 'simple-git';

/** simple-git with the user's own settings, for which every failure is an error. */
export function openGit(
  { root }: Checkout,
  { env: extra, input }: { env?: NodeJS.ProcessEnv; input?: string } = {},
): SimpleGit {
  const wanted = { ...process.env, ...QUIET_GIT_ENV, ...extra };
  // The settings of `git -c` belong to whichever git command started the client.
  const env = Object.entries(wanted).filter(
    ([name, value]) => value !== undefined && name !== 'GIT_CONFIG_PARAMETERS',
  );
  return simpleGit({
    baseDir: root,

    // Its guards are against untrusted input. All that reaches it here is the user's own environment.
    allowEnvironment: env.map(([name]) => name),
    allowConfig: env.flatMap(([name, key = '']) =>
      name.startsWith('GIT_CONFIG_KEY_') ? [key] : [],
    ),
    unsafe: { allowAbbreviatedOptions: true },
    timeout: { block: 120_000 },
    input: () => input,
    // Left alone, it shows a stack for a missing git, and takes a silent failure for a success.
    errors(error, { exitCode, stdOut }) {
      if (String(error).includes('spawn git ENOENT')) return Buffer.from('git is not on the PATH');
      if (error || exitCode === 0) return error;
      return Buffer.concat([...stdOut, Buffer.from(`git exited with ${exitCode}`)]);
    },
  }).env(Object.fromEntries(env));
}
