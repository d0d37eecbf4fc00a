import { ancestorsOf } from '@hooks/core';
import { splitZ, git } from '@hooks/repo';
import { parentOf } from '@hooks/shell';
import { disk } from '@hooks/shell/node';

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

export async function wouldGitTake(path: string): Promise<boolean> {
  const folder = ancestorsOf(parentOf(path)).find((each) => disk.stat(each)?.kind === 'directory');
  return (await ignoredAmong(folder ?? '/', [path], { unlessTracked: true }))?.length === 0;
}
