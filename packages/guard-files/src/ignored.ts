import { splitZ, git } from '@hooks/repo';

/** Those of a folder's files that git's rules ignore, or undefined outside a repository. */
export async function ignoredAmong(
  folder: string,
  paths: readonly string[],
  { unlessTracked = false } = {},
): Promise<string[] | undefined> {
  if (paths.length === 0) return [];
  const args = ['check-ignore', ...(unlessTracked ? [] : ['--no-index']), '--stdin', '-z'];
  const { exitCode, stdout } = await git(folder, args, { input: paths.join('\0') });
  return exitCode === 0 || exitCode === 1 ? splitZ(stdout) : undefined;
}
