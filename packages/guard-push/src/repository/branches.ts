import { createsBranch, pathFrom, textsOf, UNKNOWN } from '@hooks/shell';
import { NO_COMMITS, type Repository, type Step } from './repository.ts';

/** `git checkout` and `git switch`. One that git would refuse leaves HEAD where it is. */
export function checkout({ git, repository, fs }: Step<'checkout' | 'switch'>): void {
  const { subcommand, cwd, operands, beforeDashes, has, value } = git;
  const [target] = operands;
  const created = value('create', 'force-create', 'orphan')?.text;
  if (created !== undefined) {
    const exists = repository.refOf(`heads/${created}`) !== undefined;
    if (exists && !has('force-create')) return;
    createBranch(repository, created, target?.text, has);
    repository.switchTo(created);
    if (has('orphan')) {
      repository.head = NO_COMMITS;
      const isFromDisk = subcommand === 'checkout' && repository.staging.isFromDisk;
      repository.staging = { ...repository.staging, isFromDisk, base: undefined };
    }
  } else if (has('detach')) {
    detach(repository, target?.text ?? 'HEAD');
  } else if (target && operands.length === 1 && beforeDashes !== 0 && !has('patch')) {
    const tracks = has('track');
    const name = tracks ? withoutRemote(target.text) : target.text;
    if (tracks && !repository.refOf(`heads/${name}`))
      createBranch(repository, name, target.text, has);
    const isPath = subcommand === 'checkout' && fs.stat(pathFrom(cwd, target).text);
    const isBranch = repository.refOf(`heads/${name}`) ?? remoteWith(repository, name);
    if (!isPath || isBranch) enter(repository, name);
  }
}

/** Goes to an existing branch, to one that only a remote has, or to a commit. */
export function enter(repository: Repository, name: string): void {
  if (name === 'HEAD' || name === '@') return;
  if (name === '-' || name === '@{-1}')
    return repository.switchTo(repository.previousBranch ?? UNKNOWN);
  if (repository.refOf(`heads/${name}`)) return repository.switchTo(name);
  if (repository.isRevision(name)) return detach(repository, name);
  const remote = remoteWith(repository, name);
  if (!remote && !repository.store.isFetched && !name.includes(UNKNOWN)) return;
  createBranch(repository, name, `${remote ?? 'origin'}/${name}`);
  repository.switchTo(name);
}

export function createBranch(
  repository: Repository,
  name: string,
  start: string | undefined,
  has: (flag: 'track' | 'no-track') => boolean = () => false,
): void {
  const { refs, config } = repository.store;
  refs.set(`refs/heads/${name}`, repository.tipOf(start ?? 'HEAD'));
  if (start === undefined || has('no-track')) return;
  const mode = config.get('branch.autoSetupMerge') ?? 'true';
  const isAutomatic =
    mode === 'simple' ? withoutRemote(start) === name : !/false|inherit/.test(mode);
  if (isAutomatic || has('track')) repository.track(name, start);
}

/** `git branch`, where it makes, renames or deletes a branch, or sets its upstream. */
export function branch({ git, repository }: Step<'branch'>): void {
  const { operands, has, value } = git;
  const names = textsOf(operands);
  const [first = repository.branch ?? '', second] = names;
  const { refs, config } = repository.store;
  const upstream = value('set-upstream-to');
  if (upstream) {
    repository.track(first, upstream.text);
  } else if (has('unset-upstream')) {
    config.set(`branch.${first}.merge`, []);
  } else if (has('M', 'move')) {
    rename(repository, second === undefined ? repository.branch : first, second ?? first);
  } else if (has('D', 'delete')) {
    for (const name of names) refs.delete(`refs/${has('remotes') ? 'remotes' : 'heads'}/${name}`);
  } else if (createsBranch(git)) {
    createBranch(repository, first, second, has);
  }
}

function rename(repository: Repository, from: string | undefined, to: string): void {
  if (from === undefined || from === to) return;
  const { refs, config } = repository.store;
  refs.set(`refs/heads/${to}`, refs.get(`refs/heads/${from}`) ?? NO_COMMITS);
  refs.delete(`refs/heads/${from}`);
  for (const key of ['remote', 'merge', 'pushRemote']) {
    config.set(`branch.${to}.${key}`, config.all(`branch.${from}.${key}`));
  }
  if (repository.branch === from) repository.branch = to;
}

function detach(repository: Repository, revision: string): void {
  const tip = repository.tipOf(revision);
  repository.switchTo(undefined);
  repository.head = tip;
}

/** The remote that a new local branch of this name would come from. Git refuses to pick among several. */
function remoteWith({ store: { config, refs } }: Repository, name: string): string | undefined {
  const remotes = config.remotes().filter((remote) => refs.has(`refs/remotes/${remote}/${name}`));
  const preferred = config.get('checkout.defaultRemote');
  return remotes.length === 1 ? remotes[0] : remotes.find((remote) => remote === preferred);
}

function withoutRemote(name: string): string {
  return name.replace(/^(?:refs\/)?(?:remotes\/)?[^/]+\//, '');
}
