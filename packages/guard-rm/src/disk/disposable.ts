import { generatedKind } from '@hooks/core';
import { JUNK_FILE, MARKERS } from '@hooks/repo';
import { baseName, child, parentOf } from '@hooks/shell';
import { disk } from '@hooks/shell/node';
import { isWithin, lineage, relativeTo } from '../paths.ts';
import * as names from './names.ts';
import type { Places } from './places.ts';
import type { Tracking } from './tracking.ts';

/** `tool`: nobody keeps anything there. `output`: regenerable, but a person might have. */
export type FolderKind = 'tool' | 'output';

/** Whether its name alone suggests that a folder is regenerable. */
export function hasOutputName(folder: string): boolean {
  return kindByName(baseName(folder)) !== undefined;
}

export function mayBeOutput(folder: string): boolean {
  return hasOutputName(folder) || names.IGNORED_FOLDERS.has(baseName(folder));
}

/** The folders around a path whose names count: those below its checkout or project. */
export function foldersAround(path: string, { checkoutOf, zoneOf }: Places): string[] {
  const parent = parentOf(path);
  const tops = [checkoutOf(parent)?.root, zoneOf(parent).top].filter((top) => top !== undefined);
  return lineage(parent, tops.sort((a, b) => b.length - a.length)[0]);
}

/** What makes a folder regenerable: a known name, and nothing tracked in it. */
export async function regenerableKind(
  folder: string,
  tracking: Tracking | undefined,
  places: Places,
): Promise<FolderKind | undefined> {
  const name = baseName(folder);
  if (places.worktrees.some((root) => isWithin(root, folder))) return undefined;
  // Outside every project, `build` and `node_modules` may be somebody's installed software.
  if (!isInSomeProject(folder, places)) return generatedKind(name) === 'cache' ? 'tool' : undefined;
  const isMarked = MARKERS.some((marker) => disk.stat(child(folder, marker)));
  if (!isMarked && !mayBeOutput(folder)) return undefined;
  if (tracking?.trackedIn(folder).some((file) => !names.PLACEHOLDER.test(file))) return undefined;

  const kind = kindByName(name);
  if (kind !== 'tool' && places.checkoutOf(folder)?.root === folder) return undefined;
  // `src/build` and `app/api/cache` are more likely new source than output.
  const isAmongSource =
    tracking && /(?:^|\/)(?:src|app|lib|internal)\//.test(relativeTo(tracking.root, folder));
  if (kind === 'tool' || (kind && !isAmongSource)) return kind;
  if (mayBeOutput(folder) && (await tracking?.status())?.isIgnored(folder)) return 'output';
  return isMarked ? 'output' : undefined;
}

/** For a file that git does not track. */
export async function isRegenerableFile(
  path: string,
  tracking: Tracking | undefined,
  places: Places,
): Promise<boolean> {
  const name = baseName(path);
  if (JUNK_FILE.test(name)) return name === '.DS_Store' || isInSomeProject(path, places);
  if (!tracking || !(await tracking.status()).isIgnored(path)) return false;
  const isCompiled =
    /\.[cm]?js$/.test(name) && ['ts', 'tsx'].some((type) => disk.stat(path.replace(/js$/, type)));
  return (
    isCompiled || names.IGNORED_FILE.test(name) || foldersAround(path, places).some(hasOutputName)
  );
}

function kindByName(name: string): FolderKind | undefined {
  const kind = generatedKind(name);
  return kind === 'cache' ? 'tool' : kind;
}

function isInSomeProject(path: string, { zoneOf, checkoutOf, home }: Places): boolean {
  if (zoneOf(path).zone === 'project') return true;
  const root = checkoutOf(parentOf(path))?.root;
  return root !== undefined && !isWithin(home, root) && !root.startsWith(child(home, '.'));
}
