// All that can be brought back: what was foreseen and snapshotted, and what the timeline saw.
import { historiesOf, identityOf, statsOf, type History, type LoggedCall } from '@hooks/repo';
import { portable } from '@hooks/shell/node';
import { isWithin, lineage } from '../paths.ts';
import { observedIn } from './observed.ts';
import { hasMark, listStored, open, type Snapshot } from './store.ts';

/** Latest first. What was taken in this project under an earlier name has today's paths. */
export function catalogue(project: string): Snapshot[] {
  const homes = new Map(lineage(project).map((folder) => [identityOf(statsOf(folder)), folder]));
  homes.delete(undefined);
  const stored = listStored().flatMap((each) => open(each) ?? []);
  const foreseen = new Map(stored.map((snapshot) => [snapshot.id, snapshot]));
  const histories = historiesOf(() => true);
  const endings = new Map(
    histories.flatMap(({ calls }: History): [string, LoggedCall][] => [...calls]),
  );

  const all = new Map(
    stored.map((each): [string, Snapshot] => [each.id, { ...each, ending: endings.get(each.id) }]),
  );
  for (const seen of histories.flatMap((history) =>
    observedIn(history, new Set(foreseen.keys())),
  )) {
    const known = all.get(seen.id);
    all.set(seen.id, known ? joined(known, seen) : seen);
  }
  return [...all.values()]
    .filter(({ id }) => !hasMark('deleted', id))
    .map((snapshot) => relocated(snapshot, homes.get(snapshot.identity)))
    .sort((a, b) => b.takenAt - a.takenAt);
}

/** The timeline's version of a file is the later one, if the user saved while the question waited. */
function joined(known: Snapshot, seen: Snapshot): Snapshot {
  const files = new Map(known.files.map((file) => [file.path, file]));
  for (const file of seen.files) {
    const foreseen = files.get(file.path);
    const isCommitted = file.change?.before?.inGit !== undefined && file.fate === 'delete';
    if (foreseen)
      files.set(file.path, { ...foreseen, change: file.change, size: file.size, isForeseen: true });
    else if (!isCommitted || known.committed.length === 0) files.set(file.path, file);
  }
  return { ...known, files: [...files.values()] };
}

function relocated(snapshot: Snapshot, home: string | undefined): Snapshot {
  const { project, files, folders, objects, committed } = snapshot;
  if (home === undefined || home === project) return snapshot;
  const moved = (given: string): string => {
    const path = portable(given);
    return isWithin(path, project) ? home + path.slice(project.length) : path;
  };
  return {
    ...snapshot,
    project: home,
    files: files.map(({ change, ...file }) => ({
      ...file,
      path: moved(file.path),
      change: change && { ...change, root: moved(change.root) },
    })),
    folders: folders.map((folder) => ({ ...folder, path: moved(folder.path) })),
    objects: objects.map((object) => ({ ...object, root: moved(object.root) })),
    committed: committed.map((each) => ({
      ...each,
      root: moved(each.root),
      gitDir: moved(each.gitDir),
    })),
  };
}
