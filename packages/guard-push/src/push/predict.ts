import type { GitOperation, Invocation } from '@hooks/shell';
import { branchOf, fullName, type Repository, type Tip } from '../repository/repository.ts';
import { hookSkip } from '../skipped-hooks.ts';
import { match, type Match } from './match.ts';
import { refspecsFor, remoteFor } from './refspecs.ts';

export interface Update {
  /** The full name on the remote. */
  readonly ref: string;
  /** `lease` is a force that stops if the remote has moved since it was last seen. */
  readonly kind: 'plain' | 'lease' | 'force' | 'delete';
  /** What is sent. Undefined in a deletion. */
  readonly tip: Tip | undefined;
}

export interface Push {
  readonly repository: Repository;
  /** A remote's name, or a URL. */
  readonly remote: string;
  readonly updates: readonly Update[];
  readonly isMirror: boolean;
  /** How the pre-push hook is skipped, as it was written. */
  readonly skipsHooks: string | undefined;
  readonly isInScript: boolean;
  /** The remote is made for this push, so it gets the whole history and has nothing to lose. */
  readonly isToNewRepository?: true;
}

/** What `gh repo create --push` sends. */
export function firstPush(repository: Repository): Push {
  const ref = `refs/heads/${repository.branch ?? 'HEAD'}`;
  return {
    repository,
    remote: 'a new repository',
    updates: [{ ref, kind: 'plain', tip: repository.head }],
    isMirror: false,
    skipsHooks: undefined,
    isInScript: false,
    isToNewRepository: true,
  };
}

/** What a `git push` would do to its remote. Undefined where it would leave every remote alone. */
export function predict(
  call: GitOperation<'push'>,
  invocation: Invocation,
  repository: Repository,
): Push | undefined {
  const { has, operands, value, values } = call;
  const leases = values('force-with-lease').map((lease) => lease?.text.split(':')[0] ?? '');
  const config = repository.store.config.with(call.config.map(({ text }) => text));
  const remote = (operands[0] ?? value('repo'))?.text ?? remoteFor(repository, config);
  if (has('dry-run') || remote === '.') return undefined;

  const isMirror = has('mirror') || config.isOn(`remote.${remote}.mirror`);
  const refspecs = isMirror
    ? [{ from: 'refs/*', to: undefined, isForced: true }]
    : refspecsFor(call, remote, repository, config);
  const kindOf = ({ ref, tip, isForced }: Match): Update['kind'] => {
    if (tip === undefined) return 'delete';
    if (isForced || has('force')) return 'force';
    const isLeased = leases.some((name) => name === '' || fullName(name, (full) => full === ref));
    return isLeased ? 'lease' : 'plain';
  };
  const updates = match(refspecs, remote, repository, isMirror || has('prune')).map((each) => ({
    ref: each.ref,
    tip: each.tip,
    kind: kindOf(each),
  }));

  if (has('set-upstream')) {
    const pushed = updates.find(({ tip }) => tip === repository.head);
    const upstream = branchOf(pushed?.ref ?? '');
    if (repository.branch && upstream) repository.track(repository.branch, `${remote}/${upstream}`);
  }
  const isInScript = invocation.via.some(({ kind }) => kind !== 'wrapper');
  return {
    repository,
    remote,
    updates,
    isMirror,
    skipsHooks: hookSkip(call, invocation)?.by,
    isInScript,
  };
}
