import { branchOf, fullName, type Repository, type Tip } from '../repository/repository.ts';
import { translate, type Refspec } from './refspecs.ts';

export interface Match {
  /** The full name on the remote. */
  readonly ref: string;
  /** Undefined in a deletion. */
  readonly tip: Tip | undefined;
  readonly isForced: boolean;
}

/** Pairs local and remote refs as git does, with the remote as it was last seen. */
export function match(
  refspecs: readonly Refspec[],
  remote: string,
  repository: Repository,
  prunes: boolean,
): Match[] {
  const { refs } = repository.store;
  const remoteRefs = refsOn(remote, repository);
  const excluded = refspecs.flatMap(({ from }) => (from.startsWith('^') ? [from.slice(1)] : []));
  const isExcluded = (ref: string): boolean => excluded.some((each) => translate(ref, each, each));

  const matches = refspecs.flatMap(({ from, to, isForced }): Match[] => {
    if (from.startsWith('^')) return [];
    const isMatching = from === '' && to === '';
    if (!isMatching && !from.includes('*')) {
      const ref = destination(from, to, remoteRefs, repository);
      const tip = from === '' ? undefined : repository.tipOf(from);
      return [{ ref, tip, isForced }];
    }
    const [local, there] = isMatching ? ['refs/heads/*', 'refs/heads/*'] : [from, to ?? from];
    const sent = [...refs].flatMap(([name, tip]) => {
      const ref = translate(name, local, there);
      const isSent = ref !== undefined && !isExcluded(ref) && (!isMatching || remoteRefs.has(ref));
      return isSent ? [{ ref, tip, isForced }] : [];
    });
    const pruned = [...(prunes ? remoteRefs : [])].filter((ref) => {
      const name = translate(ref, there, local);
      return name !== undefined && !refs.has(name) && !isExcluded(ref);
    });
    return [...sent, ...pruned.map((ref) => ({ ref, tip: undefined, isForced }))];
  });
  // A ref that is named outright is not pruned.
  const sent = new Set(matches.flatMap(({ ref, tip }) => (tip ? [ref] : [])));
  return matches.filter(({ ref, tip }) => tip !== undefined || !prunes || !sent.has(ref));
}

/** A URL, or a remote that was never fetched, is taken to have every branch that we know of. */
function refsOn(remote: string, repository: Repository): Set<string> {
  const { refs, config } = repository.store;
  const seen = repository.branchesOn(remote);
  const branches =
    seen.length > 0
      ? seen
      : [
          ...config.remotes().flatMap((other) => repository.branchesOn(other)),
          ...[...refs.keys()].flatMap((ref) => branchOf(ref) ?? []),
        ];
  return new Set(branches.map((branch) => `refs/heads/${branch}`));
}

function destination(
  from: string,
  to: string | undefined,
  remoteRefs: ReadonlySet<string>,
  repository: Repository,
): string {
  const source = repository.refOf(from);
  if (to === undefined && source !== undefined) return source;
  const name = to ?? from;
  if (name.startsWith('refs/')) return name;
  const existing = fullName(name, (ref) => remoteRefs.has(ref));
  if (existing !== undefined) return existing;
  const isTag = (from === '' ? repository.refOf(name) : source)?.startsWith('refs/tags/');
  if (/^(?:heads|tags)\//.test(name)) return `refs/${name}`;
  return `refs/${isTag ? 'tags' : 'heads'}/${name}`;
}
