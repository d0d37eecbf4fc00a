import { git, splitZ } from '@hooks/repo';

/** Those of a folder's files that git's rules ignore. Like ripgrep, none outside a repository. */
export async function ignoredAmong(folder: string, paths: readonly string[]): Promise<string[]> {
  const args = ['check-ignore', '--no-index', '--stdin', '-z'];
  return splitZ((await git(folder, args, { input: paths.join('\0') })).stdout);
}
