import { gitOutput } from '@hooks/repo';
import { gitCall, type Invocation } from '@hooks/shell';
import { noContents } from '../disk/contents.ts';
import type { Finding, Scene } from '../policy/finding.ts';
import type { GitObject } from '../snapshots/format.ts';

/** It expires the reflog and prunes the old commits, so that git itself can undo none of it. */
export function rewritesHistory(invocation: Invocation): boolean {
  const isFilter =
    invocation.program === 'git-filter-repo' || gitCall(invocation)?.subcommand === 'filter-repo';
  return (
    isFilter &&
    !invocation.args.some(({ text }) => /^(?:-h|--help|--version|--analyze|--dry-run)$/.test(text))
  );
}

/** Every branch and stash is snapshotted. */
export async function rewriteFindings(
  invocation: Invocation,
  { places }: Scene,
): Promise<Finding[]> {
  const cwd = (gitCall(invocation) ?? invocation).cwd.value;
  const root = cwd === undefined ? undefined : places.checkoutOf(cwd)?.root;
  if (root === undefined || places.zoneOf(root).zone === 'temp') return [];
  const list = async (kind: GitObject['kind'], args: string[]): Promise<GitObject[]> =>
    [...((await gitOutput(root, args)) ?? '').matchAll(/^(\w+) (.*)/gm)].map(
      ([, hash = '', name = '']) => ({ kind, root, name, hash }),
    );
  const all = [
    ...(await list('branch', [
      'for-each-ref',
      '--format=%(objectname) %(refname:lstrip=2)',
      'refs/heads',
    ])),
    ...(await list('stash', ['stash', 'list', '--format=%H %gs'])),
  ];
  // Undo unpacks the last first, so each pack leaves out what those after it hold.
  const objects = all.map((object, index) => ({
    ...object,
    bases: all.slice(index + 1).map(({ hash }) => hash),
  }));
  const loss = { fate: 'overwrite', paths: [], contents: noContents(), objects } as const;
  return [
    {
      verdict: 'nothing',
      invocation,
      rule: 'a rewrite of history',
      stake: "replace the repository's whole history",
      loss,
    },
  ];
}
