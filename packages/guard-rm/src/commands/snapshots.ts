import { parseArgs } from 'node:util';
import { counted, shorten, type CommandContext } from '@hooks/core';
import { forgetContents, refreshHistory, timelineDir } from '@hooks/repo';
import { resolvePath } from '@hooks/shell';
import { placesFor } from '../disk/places.ts';
import { catalogue } from '../snapshots/catalogue.ts';
import { destroyedIn, isEmpty, lossOf } from '../snapshots/losses.ts';
import {
  blobsOf,
  listStored,
  mark,
  remove,
  wasRestored,
  type Snapshot,
} from '../snapshots/store.ts';
import { MEGABYTE } from '../snapshots/take.ts';
import { pick } from './pick.ts';

export async function snapshots(args: string[], context: CommandContext): Promise<void> {
  const { projectDir, print } = context;
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { all: { type: 'boolean' }, delete: { type: 'boolean' } },
  });
  const { show, project } = placesFor(projectDir, projectDir);
  const isPicking = positionals.length > 0;
  await refreshHistory(context).catch(() => {});
  const all = catalogue(project);
  const found = pick(all, positionals, values.all ? undefined : project).snapshots;
  const picked = isPicking ? found : await lossesAmong(found);

  if (values.delete) {
    if (!isPicking && !values.all) throw new Error('Say what to delete: an id, a path, or --all.');
    forget(all, isPicking ? new Set(picked.map(({ id }) => id)) : undefined);
    return print(`Deleted ${counted(picked.length, 'snapshot')}.`);
  }
  if (picked.length === 0) {
    return print(
      values.all ? 'No snapshots.' : 'No snapshots of this project. --all lists every one.',
    );
  }
  const stateOf = async (snapshot: Snapshot): Promise<string> => {
    if (wasRestored(snapshot)) return 'restored';
    if (snapshot.occasion === 'undo') return 'replaced';
    if (!isEmpty(await lossOf(snapshot))) return 'lost';
    return snapshot.occasion === 'observed' ? 'replaced' : 'not lost';
  };
  for (const snapshot of picked) {
    const { id, takenAt, bytes, files, objects, committed, command } = snapshot;
    const inGit = committed.flatMap(({ root, paths }) =>
      paths.map((path) => resolvePath(root, path)),
    );
    const columns = [
      id,
      localTime(takenAt),
      (await stateOf(snapshot)).padEnd(8),
      counted(files.length + objects.length + inGit.length, 'item').padStart(10),
      sizeOf(bytes).padStart(7),
      ...(values.all ? [snapshot.project] : []),
      shorten(command, 60),
    ];
    print(columns.join('  '));
    if (!isPicking) continue;
    for (const { kind, name } of objects) print(`  ${kind} ${name}`);
    for (const { path } of files) print(`  ${show(path)}`);
    for (const path of inGit) print(`  ${show(path)}, as committed`);
  }
}

/** The timeline has every edit, which only a path should list. */
async function lossesAmong(all: readonly Snapshot[]): Promise<Snapshot[]> {
  const losses: Snapshot[] = [];
  for (const snapshot of all) {
    const destroyed = await destroyedIn(snapshot);
    if (snapshot.occasion !== 'observed' || destroyed.files.length > 0) losses.push(destroyed);
  }
  return losses;
}

/** With no ids, everything goes. */
function forget(all: readonly Snapshot[], ids: ReadonlySet<string> | undefined): void {
  for (const stored of listStored()) if (ids?.has(stored.id) ?? true) remove(stored);
  if (!ids) return forgetContents(timelineDir());
  for (const id of ids) mark('deleted', id);
  const needed = new Set(all.filter(({ id }) => !ids.has(id)).flatMap(blobsOf));
  forgetContents(
    timelineDir(),
    all.flatMap(blobsOf).filter((blob) => !needed.has(blob)),
  );
}

function localTime(time: number): string {
  const shifted = new Date(time - new Date(time).getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 16).replace('T', ' ');
}

function sizeOf(bytes: number): string {
  return bytes < MEGABYTE ? `${Math.ceil(bytes / 1000)} kB` : `${Math.ceil(bytes / MEGABYTE)} MB`;
}
