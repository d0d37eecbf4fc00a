import { baseName, child, parentOf, type FileKind } from '@hooks/shell';
import { disk } from '@hooks/shell/node';
import { groupBy, memoize } from '../collections.ts';
import { lineage } from '../paths.ts';
import {
  foldersAround,
  hasOutputName,
  isRegenerableFile,
  mayBeOutput,
  regenerableKind,
  type FolderKind,
} from './disposable.ts';
import { hasLeftoverName, preciousKind } from './names.ts';
import type { Patterns } from './patterns.ts';
import type { Places } from './places.ts';
import { trackingOf, type Tracking } from './tracking.ts';

/** More files than this are neither counted nor snapshotted. */
export const MAX_FILES = 20_000;

/** What would go with a path, disposable files aside. */
export interface Contents {
  readonly isFolder: boolean;
  /** Files that a commit holds as they are. */
  saved: string[];
  /** Files that git could not restore. */
  readonly unsaved: string[];
  /** Those of them that nothing could make again. */
  readonly precious: string[];
  /** Files not worth a question, but worth a snapshot. */
  readonly spare: string[];
  readonly folders: string[];
  /** Tracked files that are already gone. */
  readonly absent: string[];
  /** How many of the files git tracks. */
  tracked: number;
}

export interface Survey {
  contentsOf(path: string, isSpared?: (path: string) => boolean): Promise<Contents>;
}

/** Asks git about all these paths at once. Only they may then be looked into. */
export async function survey(
  paths: readonly string[],
  places: Places,
  disposable: Patterns | undefined,
): Promise<Survey> {
  const rootAround = (path: string): string => places.checkoutOf(parentOf(path))?.root ?? '';
  const around = memoize((parent) => foldersAround(child(parent, '-'), places));
  const trackings = new Map<string, Tracking | undefined>();
  for (const group of groupBy(paths, rootAround)) {
    const root = rootAround(group[0] ?? '');
    const scope = [
      ...new Set(group.map((path) => around(parentOf(path)).findLast(mayBeOutput) ?? path)),
    ];
    if (root) trackings.set(root, await trackingOf(root, scope, !scope.every(hasOutputName)));
  }

  const kindOfFolder = memoize((folder) =>
    regenerableKind(folder, trackings.get(rootAround(folder)), places),
  );
  const kindAround = memoize(async (parent): Promise<FolderKind | undefined> => {
    const kinds = await Promise.all(around(parent).filter(mayBeOutput).map(kindOfFolder));
    return kinds.includes('tool') ? 'tool' : kinds.find(Boolean);
  });

  return {
    async contentsOf(path, isSpared) {
      const enclosing = await kindAround(parentOf(path));
      const kind = enclosing === 'tool' ? undefined : disk.stat(path)?.kind;
      const found = noContents(kind === 'directory');
      if (!kind || (enclosing && !preciousKind(baseName(path), path))) return found;
      const isLeftOut =
        disposable || isSpared
          ? (file: string) => Boolean(isSpared?.(file) || disposable?.covering(file))
          : undefined;
      await visit(path, kind, trackings.get(rootAround(path)), { found, places, isLeftOut });
      return found;
    },
  };
}

export function noContents(isFolder = false): Contents {
  const lists = { saved: [], unsaved: [], precious: [], spare: [], folders: [], absent: [] };
  return { ...lists, isFolder, tracked: 0 };
}

interface Walk {
  readonly found: Contents;
  readonly places: Places;
  readonly isLeftOut: ((path: string) => boolean) | undefined;
}

async function visit(
  path: string,
  kind: FileKind,
  tracking: Tracking | undefined,
  walk: Walk,
): Promise<void> {
  const { found, places, isLeftOut } = walk;
  if (found.unsaved.length > MAX_FILES || isLeftOut?.(path)) return;
  if (kind !== 'directory') return visitFile(path, kind, tracking, walk);

  const regenerable = await regenerableKind(path, tracking, places);
  const isAmongWork = regenerable === 'output' && found.folders.length > 0;
  if (isAmongWork && tracking && !(await tracking.status()).isIgnored(path)) {
    // Only its name says that `docs/build` is output, and the undo of `docs` should not rest on that.
    addAll(path, { ...found, unsaved: found.spare });
  } else if (regenerable === 'output') {
    for (const entry of disk.list(path) ?? []) {
      const file = child(path, entry.name);
      if (entry.kind === 'file' && preciousKind(entry.name, file)) found.spare.push(file);
      // A clone may hold commits that were never pushed, and be too large for the timeline.
      const history = child(file, '.git');
      if (disk.stat(history)?.kind === 'directory')
        addAll(history, { ...found, unsaved: found.spare });
    }
  }
  if (regenerable) return;
  found.folders.push(path);
  if (places.checkoutOf(path)?.root === path) return visitCheckout(path, walk);
  const tracked = tracking?.trackedIn(path) ?? [];
  if (tracking && tracked.some((file) => file !== path))
    return visitTracked(path, tracked, tracking, walk);
  const entries = disk.list(path);
  // What we cannot read, sudo can still delete.
  if (!entries) found.unsaved.push(path);
  for (const entry of entries ?? []) {
    await visit(child(path, entry.name), entry.kind, tracking, walk);
  }
}

async function visitFile(
  path: string,
  kind: FileKind,
  tracking: Tracking | undefined,
  { found, places }: Walk,
): Promise<void> {
  const name = baseName(path);
  if (tracking?.trackedIn(path).length) {
    found.tracked++;
    ((await tracking.status()).codes.has(path) ? found.unsaved : found.saved).push(path);
  } else if (kind === 'file' && preciousKind(name, path) && disk.stat(path)?.size !== 0) {
    found.unsaved.push(path);
    found.precious.push(path);
  } else if (kind === 'symlink' && hasOutputName(path)) {
    found.spare.push(path);
  } else if (!(await isRegenerableFile(path, tracking, places))) {
    const isLeftover = hasLeftoverName(name) && places.zoneOf(path).zone === 'project';
    (isLeftover ? found.spare : found.unsaved).push(path);
  }
}

/** Git has looked at every file here, so only what it reports needs a visit. */
async function visitTracked(
  folder: string,
  tracked: string[],
  tracking: Tracking,
  walk: Walk,
): Promise<void> {
  const { found, isLeftOut } = walk;
  const status = await tracking.status();
  const entries = status.entriesIn(folder);
  const isAllClean = !isLeftOut && entries.every((path) => tracking.trackedIn(path).length === 0);
  const clean = isAllClean
    ? tracked
    : tracked.filter((file) => !status.codes.has(file) && !isLeftOut?.(file));
  found.saved = found.saved.concat(clean);
  found.tracked += clean.length;

  const visited = new Set<string>();
  for (const path of entries) {
    const kind = disk.stat(path)?.kind;
    // Git lists what is ignored inside an untracked folder, which the folder's visit has covered.
    if (path === folder || lineage(path, folder).some((above) => visited.has(above))) continue;
    visited.add(path);
    if (kind) await visit(path, kind, tracking, walk);
    else found.absent.push(path);
  }
}

/** A worktree or a submodule keeps its history elsewhere. A repository takes it along. */
async function visitCheckout(root: string, walk: Walk): Promise<void> {
  const tracking = await trackingOf(root, [root], true);
  const hasHistory = disk.stat(child(root, '.git'))?.kind === 'directory';
  if (tracking && !hasHistory) {
    if (!walk.isLeftOut?.(child(root, '.git'))) walk.found.spare.push(child(root, '.git'));
    return visitTracked(root, tracking.trackedIn(root), tracking, walk);
  }

  const inner = { ...walk, found: { ...walk.found, saved: [] } };
  if (tracking) await visitTracked(root, tracking.trackedIn(root), tracking, inner);
  for (const file of inner.found.saved) walk.found.unsaved.push(file);
  addAll(tracking ? child(root, '.git') : root, walk.found);
}

/** Every file, whatever its name. */
export function addAll(path: string, found: Contents): void {
  const entries = disk.stat(path)?.kind === 'directory' ? disk.list(path) : undefined;
  (entries ? found.folders : found.unsaved).push(path);
  for (const { name } of entries ?? []) {
    if (found.unsaved.length <= MAX_FILES) addAll(child(path, name), found);
  }
}
