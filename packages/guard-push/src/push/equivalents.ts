import { gitCall, gitOperation, isGit, parseFlags, textsOf, word } from '@hooks/shell';
import type { GitOperation, Invocation } from '@hooks/shell';
import { forgeCall } from '../forges.ts';
import { DEFAULT_BRANCH } from '../repository/repository.ts';

/** Stands for commits that are on the forge already, so that there is nothing to scan. */
const ON_FORGE = '0'.repeat(40);

/** Release tools that push the current branch, each with the arguments that hold it back. */
const RELEASES = [
  /^lerna (?:version|publish)(?!.* (?:--no-push|--no-git-tag-version|from-package|from-git|--canary))/,
  /^release-it(?!.* (?:--no-git|--git\.push=false|--dry-run|-d\b|--release-version|--changelog|--version|-v\b))/,
  /^cargo release(?=.* (?:-x|--execute))(?!.* --no-push)(?! (?:version|replace|hook|commit|tag|publish|owner))/,
];

export interface PushCall extends GitOperation<'push'> {
  /** Only this folder is sent, from the top of the worktree. */
  readonly prefix?: string | undefined;
}

/** The `git push` that a command is, or amounts to. */
export function pushCallOf(invocation: Invocation): PushCall | undefined {
  const asGit = { ...invocation, program: invocation.program.replace(/^hub$/, 'git') };
  const { subcommand = '', args = [], ...place } = gitCall(asGit) ?? {};
  const subtree = parseFlags(args, {
    valued: '-P --prefix --annotate -b --branch --onto -m --message',
  });
  const [verb, remote = '', refspec = ''] = textsOf(subtree.operands);
  const isSubtree = subcommand === 'subtree' && verb === 'push';
  const words = isSubtree
    ? [remote, refspec.replace(/^(\+?)(?:(.+):)?/, (_, plus, from = 'HEAD') => `${plus}${from}:`)]
    : otherPush(invocation);
  const own = /^(?:push|send-pack|http-push)$/.test(subcommand)
    ? args
    : words?.map((text) => word(text));
  const call = own && gitOperation({ ...invocation, program: 'git', args: [word('push'), ...own] });
  const prefix = isSubtree ? subtree.value('-P --prefix')?.text : undefined;
  return isGit(call, 'push') ? { ...call, ...place, prefix } : undefined;
}

function otherPush(invocation: Invocation): string[] | undefined {
  const line = [invocation.program, ...textsOf(invocation.args)].join(' ');
  if (RELEASES.some((pattern) => pattern.test(line)))
    return / (?:--help|-h)\b/.test(line) ? undefined : [];

  const { command, rest, has, value, field } = forgeCall(invocation);
  const to = (branch = DEFAULT_BRANCH, isForced = false): string =>
    `${isForced ? '+' : ''}${ON_FORGE}:refs/heads/${branch}`;
  // Without a repository, it syncs the local one.
  if (command === 'repo sync' && rest[0])
    return [rest[0].text, to(value('-b --branch')?.text, has('--force'))];

  const [, method, given = '', path = ''] =
    /^(\w+) repos\/(.+?)\/((?:git\/refs|contents)\/.+|merges|merge-upstream)$/.exec(command) ?? [];
  const remote = given.includes('{') ? 'origin' : given;
  const branch = /^git\/refs\/heads\/(.+)/.exec(path)?.[1];
  if (!method || method === 'GET') return undefined;
  if (!path.startsWith('git/')) return [remote, to(field('branch') ?? field('base'))];
  return branch
    ? [
        remote,
        method === 'DELETE' ? `:refs/heads/${branch}` : to(branch, field('force') === 'true'),
      ]
    : undefined;
}
