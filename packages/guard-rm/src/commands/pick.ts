import { basename, dirname, join, resolve } from 'node:path';
import { realPathOf } from '@hooks/repo';
import { resolvePath } from '@hooks/shell';
import { portable } from '@hooks/shell/node';
import { isWithin, relativeTo } from '../paths.ts';
import type { Committed } from '../snapshots/format.ts';
import { listStored, type Snapshot } from '../snapshots/store.ts';

export interface Picked {
  /** Latest first, and cut down to the path if one was given. */
  readonly snapshots: Snapshot[];
  readonly id?: string;
  readonly path?: string;
}

/** The snapshots that an id, a path or both pick. With neither, those of `project`, or all. */
export function pick(
  all: readonly Snapshot[],
  words: readonly string[],
  project: string | undefined,
): Picked {
  const named = all.find(({ id }) => words.includes(id));
  const damaged = named ? undefined : listStored().find(({ id }) => words.includes(id));
  if (damaged)
    throw new Error(
      `Snapshot ${damaged.id} is damaged or from a later release. See ${damaged.dir}`,
    );
  const [given, ...extra] = words.filter((word) => word !== named?.id);
  if (extra.length > 0) throw new Error('Give at most one snapshot id and one path.');
  const opened = named ? [named] : [...all];
  if (given === undefined) {
    const isHere = (snapshot: Snapshot): boolean =>
      project === undefined ||
      isWithin(snapshot.project, project) ||
      isWithin(project, snapshot.project);
    return { id: named?.id, snapshots: named ? opened : opened.filter(isHere) };
  }

  // The last name may itself be a symlink that was lost.
  const path = portable(join(realPathOf(dirname(resolve(given))), basename(resolve(given))));
  const snapshots = opened
    .map((snapshot) => ({
      ...snapshot,
      files: snapshot.files.filter((file) => isWithin(file.path, path)),
      folders: snapshot.folders.filter(
        (folder) => isWithin(folder.path, path) || isWithin(path, folder.path),
      ),
      objects: [],
      committed: snapshot.committed.flatMap((committed) => narrowed(committed, path)),
    }))
    .filter(({ files, committed }) => files.length + committed.length > 0);
  if (snapshots.length === 0) {
    throw new Error(
      `No snapshot has the id or holds the path "${given}". \`snapshots\` lists them; ` +
        'a committed file comes back with `git restore`.',
    );
  }
  return { id: named?.id, path, snapshots };
}

function narrowed(committed: Committed, wanted: string): Committed[] {
  const { root } = committed;
  const paths = committed.paths.flatMap((path) => {
    if (isWithin(resolvePath(root, path), wanted)) return path;
    return isWithin(wanted, resolvePath(root, path)) ? relativeTo(root, wanted) : [];
  });
  return paths.length > 0 ? [{ ...committed, paths }] : [];
}
