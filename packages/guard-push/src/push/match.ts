import { branchOf, fullName, type Repository, type Tip } from '../repository/repository.ts';
import { translate, type Refspec } from './refspecs.ts';

export interface Match {
  /** The full name on the remote. */
  readonly ref: string;
  /** Undefined in a deletion. */
  readonly tip: Tip | undefined;
  readonly isForced: boolean;
}

interface Pattern extends Refspec {
  readonly to: string;
  readonly creates: boolean;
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
  const matches = refspecs.filter(isSingle).map(({ from, to, isForced }): Match => {
    const tip = from === '' ? undefined : repository.tipOf(from);
    return { ref: destination(from, to, remoteRefs, repository), tip, isForced };
  });

  const excluded = refspecs.flatMap(({ from }) => (from.startsWith('^') ? [from.slice(1)] : []));
  const patterns = patternsIn(refspecs);
  const taken = new Set(matches.map(({ ref }) => ref));
  const add = (ref: string, tip: Tip | undefined, isForced: boolean): void => {
    if (taken.has(ref) || excluded.some((each) => translate(ref, each, each))) return;
    taken.add(ref);
    matches.push({ ref, tip, isForced });
  };

  for (const [name, tip] of refs) {
    const pattern = patterns.find(({ from, to }) => translate(name, from, to));
    const ref = pattern && translate(name, pattern.from, pattern.to);
    if (ref && (pattern.creates || remoteRefs.has(ref))) add(ref, tip, pattern.isForced);
  }
  for (const ref of prunes ? remoteRefs : []) {
    const name = patterns.map(({ from, to }) => translate(ref, to, from)).find(Boolean);
    if (name !== undefined && !refs.has(name)) add(ref, undefined, false);
  }
  return matches;
}

function isSingle({ from, to }: Refspec): boolean {
  return !/^\^|\*/.test(from) && (from !== '' || to !== '');
}

/** A ref follows the first pattern that fits it. `:` comes last, and creates no branch. */
function patternsIn(refspecs: readonly Refspec[]): Pattern[] {
  const patterns = refspecs
    .filter(({ from }) => from.includes('*') && !from.startsWith('^'))
    .map(({ from, to = from, isForced }) => ({ from, to, isForced, creates: true }));
  const matching = refspecs.filter(({ from, to }) => from === '' && to === '');
  if (matching.length === 0) return patterns;
  const isForced = matching.some((refspec) => refspec.isForced);
  return [...patterns, { from: 'refs/heads/*', to: 'refs/heads/*', isForced, creates: false }];
}

/** A URL, or a remote that was never fetched, is taken to have every branch that we know of. */
function refsOn(remote: string, repository: Repository): Set<string> {
  const { refs, config } = repository.store;
  const seen = repository.branchesOn(remote);
  const known = [
    ...config.remotes().flatMap((other) => repository.branchesOn(other)),
    ...[...refs.keys()].flatMap((ref) => branchOf(ref) ?? []),
  ];
  const branches = seen.length > 0 ? seen : known;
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
