// Picks the files to follow: all that git could not give back, within limits.
import { basename, posix, resolve } from 'node:path';
import { homeDir, isSecretFile, isToolFolder, stateDir } from '@hooks/core';
import { realPathOf } from '../git/checkout.ts';
import { JUNK_FILE } from './names.ts';
import { fromRoot, isAtOrIn, isOutside, lineageOf } from './paths.ts';
import type { Place } from './place.ts';
import { statusOf, type Status, type Tracked } from './status.ts';
import { isGeneratedFolder, listFiles } from './walk.ts';

/** An untracked folder with more files than this is passed over. */
const MAX_UNTRACKED_FILES = 2000;
const MAX_FILES_OUTSIDE_GIT = 5000;
const MAX_FILES_IN_IGNORED_FOLDER = 1000;
const MAX_IGNORED_FILES = 4000;

export interface Found extends Partial<Tracked> {
  /** Also set for a file outside the work tree, in another repository, or that git passes over. */
  readonly isIgnored?: boolean;
}

export interface Scan extends Pick<Status, 'heads'>, Partial<Pick<Status, 'hidden'>> {
  readonly files: Map<string, Found>;
  readonly byGit: boolean;
  /** Folders that are not followed, or not wholly. */
  readonly skipped: readonly string[];
  /** Untracked folders that are too large to follow. The root is `.`. */
  readonly crowded: readonly string[];
}

type Scanned = Omit<Scan, 'files'>;

/** The `wanted` paths are followed even where their folder is not. */
export async function scan(place: Place, wanted: Set<string>, last?: Scanned): Promise<Scan> {
  const status = place.checkout && (await statusOf(place, last?.hidden));
  const found = status ? scanCheckout(place, status, wanted) : scanFolder(place, wanted);
  for (const path of wanted) if (isOutside(path)) found.files.set(path, { isIgnored: true });
  // The project may be the home folder, and so hold our own state.
  const own = fromRoot(place.root, stateDir());
  for (const path of found.files.keys()) if (isAtOrIn(path, own)) found.files.delete(path);
  return found;
}

export function isLeftOut({ skipped, crowded }: Scanned, path: string): boolean {
  return [...skipped, ...crowded].some((folder) => isAtOrIn(path, folder));
}

/** Whether a look would find this file without being asked to. */
export function isFollowed({ root }: Place, last: Scanned | undefined, absolute: string): boolean {
  const path = fromRoot(root, absolute);
  if (!last || isOutside(path) || JUNK_FILE.test(basename(path))) return false;
  return !isLeftOut(last, path) && !last.crowded.includes('.');
}

function scanCheckout({ root }: Place, status: Status, wanted: ReadonlySet<string>): Scan {
  const files = new Map<string, Found>(status.tracked);
  const add = (path: string, found: Found): void => {
    // After `git rm --cached` a file is listed twice, and the first tells more.
    if (!files.has(path)) files.set(path, found);
  };
  const untracked = status.untracked.filter((path) => !path.endsWith('/'));
  const { kept, crowded } = withoutCrowded(untracked);
  for (const path of untracked) if (kept.has(path) || wanted.has(path)) add(path, {});

  const others = [...status.ignored, ...status.untracked.filter((path) => path.endsWith('/'))];
  const folders = new Set(others.flatMap((path) => (path.endsWith('/') ? path.slice(0, -1) : [])));
  const ignored = others.filter((path) => !path.endsWith('/'));
  const skipped: string[] = [];
  for (const folder of folders) {
    const limit = Math.min(MAX_FILES_IN_IGNORED_FOLDER, MAX_IGNORED_FILES - ignored.length);
    const isListed = limit > 0 && !folder.split('/').some(isToolFolder);
    const listing = isListed ? listFiles(root, `${folder}/`, limit) : undefined;
    ignored.push(...(listing?.files ?? []));
    skipped.push(...(listing?.isComplete ? listing.skipped : [folder]));
  }
  const worthKeeping = ignored.filter((path) => !JUNK_FILE.test(basename(path)));
  for (const path of worthKeeping.slice(0, MAX_IGNORED_FILES)) add(path, { isIgnored: true });
  for (const path of ignored) if (wanted.has(path)) add(path, { isIgnored: true });
  for (const path of wanted) {
    if (lineageOf(path).some((above) => folders.has(above))) add(path, { isIgnored: true });
  }
  const { heads, hidden } = status;
  const marked = Object.values(hidden).flatMap((each) => each.files);
  for (const [path, base] of marked.slice(0, MAX_IGNORED_FILES))
    add(path, { isIgnored: true, base });
  return { files, heads, hidden, byGit: true, skipped, crowded };
}

function scanFolder({ root }: Place, wanted: ReadonlySet<string>): Scan {
  // Home is no project, and its files are not ours to copy unasked.
  const holdsHome = !isOutside(fromRoot(root, realPathOf(homeDir())));
  const limit = holdsHome ? 0 : MAX_FILES_OUTSIDE_GIT;
  const { files: listed, skipped, isComplete } = listFiles(root, '', limit, isGeneratedFolder);
  // A .gitignore would name these.
  const foundAt = (path: string): Found => ({
    isIgnored: isSecretFile(resolve(root, path)) || JUNK_FILE.test(basename(path)),
  });
  const paths = [...listed.filter((path) => !JUNK_FILE.test(basename(path))), ...wanted];
  const files = new Map(paths.map((path) => [path, foundAt(path)]));
  return { files, heads: {}, byGit: false, skipped, crowded: isComplete ? [] : ['.'] };
}

/** Leaves out the innermost folders that are too large, so that the files beside them stay. */
function withoutCrowded(paths: readonly string[]): { kept: Set<string>; crowded: string[] } {
  const kept = new Set(paths);
  const crowded: string[] = [];
  if (paths.length <= MAX_UNTRACKED_FILES) return { kept, crowded };
  const below = new Map<string, string[]>();
  for (const path of paths) {
    for (const folder of lineageOf(posix.dirname(path))) {
      if (!below.get(folder)?.push(path)) below.set(folder, [path]);
    }
  }
  for (const [folder, files] of [...below].sort(([a], [b]) => b.length - a.length)) {
    if (files.filter((path) => kept.has(path)).length <= MAX_UNTRACKED_FILES) continue;
    for (const path of files) kept.delete(path);
    crowded.push(folder);
  }
  return { kept, crowded };
}
