import type { Checkout } from './checkout.ts';
import { gitOutput } from './run.ts';

/** The branches that people share, besides the default one. */
export const PROTECTED_BRANCHES: readonly string[] = ['main', 'master', 'develop', 'release/*'];

export interface Upstream {
  readonly remote: string;
  /** The branch's name on the remote. */
  readonly branch: string;
  readonly ahead: number;
  readonly behind: number;
}

/** What each remote's HEAD names or, where none is known, what `git init` would choose. No network. */
export async function defaultBranches({ root }: Checkout): Promise<string[]> {
  const format = '--format=%(symref:lstrip=3)';
  const heads = await gitOutput(root, ['for-each-ref', format, 'refs/remotes/*/HEAD']);
  const names = heads || (await gitOutput(root, ['config', 'init.defaultBranch'])) || '';
  return [...new Set(names.split('\n').filter(Boolean))];
}

export async function upstreamOf(
  { root }: Checkout,
  branch: string,
): Promise<Upstream | undefined> {
  const format =
    '--format=%(refname)%00%(upstream:remotename)%00%(upstream:remoteref)%00%(upstream:track)';
  const ref = `refs/heads/${branch}`;
  const line = await gitOutput(root, ['for-each-ref', format, ref], { env: { LC_ALL: 'C' } });
  const [found, remote, remoteRef, track = ''] = line?.split('\0') ?? [];
  if (found !== ref || !remote || !remoteRef) return undefined;
  return {
    remote,
    branch: remoteRef.replace(/^refs\/heads\//, ''),
    ahead: Number(/ahead (\d+)/.exec(track)?.[1] ?? 0),
    behind: Number(/behind (\d+)/.exec(track)?.[1] ?? 0),
  };
}
