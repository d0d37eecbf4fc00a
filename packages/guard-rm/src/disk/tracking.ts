import { gitFields, gitStatus, type StatusEntry } from '@hooks/repo';
import { child, parentOf } from '@hooks/shell';
import { isWithin, lineage, relativeTo } from '../paths.ts';

/** What git knows about some part of a checkout. Paths are absolute. */
export interface Tracking {
  readonly root: string;
  /** The tracked files at or under a path. */
  trackedIn(path: string): string[];
  /** Asks git only when first needed, since build output can be judged without it. */
  status(): Promise<Status>;
}

export interface Status {
  /** Git's two letters for whatever is not as committed. An untracked folder is one entry. */
  readonly codes: ReadonlyMap<string, string>;
  entriesIn(folder: string): string[];
  isIgnored(path: string): boolean;
}

/** Matching many pathspecs costs git more than listing the folder around them. */
const MAX_PATHSPECS = 20;

/** Undefined where git is missing or refuses the repository. */
export async function trackingOf(
  root: string,
  paths: readonly string[],
  isStatusLikely: boolean,
): Promise<Tracking | undefined> {
  const scope = paths.length > MAX_PATHSPECS ? [paths.reduce(commonFolder)] : paths;
  const pathspecs = scope.map((path) => relativeTo(root, path) || '.');
  const listChanges = (): Promise<StatusEntry[] | undefined> =>
    gitStatus(root, { paths: pathspecs, untracked: 'normal', ignored: true });

  const [tagged, early] = await Promise.all([
    gitFields(root, ['--literal-pathspecs', 'ls-files', '-v', '-z', '--', ...pathspecs]),
    isStatusLikely ? listChanges() : undefined,
  ]);
  if (!tagged) return undefined;
  const prefix = child(root, '');
  const tracked = tagged.map((field) => field.slice(2)).sort();

  const readStatus = async (): Promise<Status> => {
    const changes = early ?? (await listChanges());
    if (!changes) throw new Error(`git status fails in ${root}`);
    const codes = new Map<string, string>();
    // Git does not look at files marked assume-unchanged or skip-worktree, so they may hold anything.
    for (const field of tagged)
      if (!field.startsWith('H')) codes.set(prefix + field.slice(2), ' M');
    for (const { path, code } of changes) codes.set(prefix + path.replace(/\/$/, ''), code);
    const sorted = [...codes.keys()].sort();
    return {
      codes,
      entriesIn: (folder) => within(sorted, folder),
      isIgnored: (path) => lineage(path, root).some((above) => codes.get(above) === '!!'),
    };
  };
  let status: Promise<Status> | undefined;
  return {
    root,
    trackedIn: (path) =>
      (path === root ? tracked : within(tracked, relativeTo(root, path))).map(
        (name) => prefix + name,
      ),
    status: () => (status ??= readStatus()),
  };
}

function commonFolder(a: string, b: string): string {
  return isWithin(b, a) ? a : commonFolder(parentOf(a), b);
}

function within(sorted: readonly string[], path: string): string[] {
  // "0" is the character after "/".
  const inside = sorted.slice(firstFrom(sorted, `${path}/`), firstFrom(sorted, `${path}0`));
  return sorted[firstFrom(sorted, path)] === path ? [path, ...inside] : inside;
}

function firstFrom(sorted: readonly string[], text: string): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] ?? '') < text) low = middle + 1;
    else high = middle;
  }
  return low;
}
