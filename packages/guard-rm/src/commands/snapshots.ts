import { parseArgs } from 'node:util';
import { counted, shorten, type CommandContext } from '@hooks/core';
import { resolvePath } from '@hooks/shell';
import { placesFor } from '../disk/places.ts';
import { isEmpty, lossFinder } from '../snapshots/losses.ts';
import { listStored, remove, wasRestored, type Snapshot } from '../snapshots/store.ts';
import { MEGABYTE } from '../snapshots/take.ts';
import { pick } from './pick.ts';

export async function snapshots(
  args: string[],
  { projectDir, print }: CommandContext,
): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { all: { type: 'boolean' }, delete: { type: 'boolean' } },
  });
  const { show, project } = placesFor(projectDir, projectDir);
  const isPicking = positionals.length > 0;
  const picked = pick(positionals, values.all ? undefined : project).snapshots;

  if (values.delete) {
    if (!isPicking && !values.all) throw new Error('Say what to delete: an id, a path, or --all.');
    const doomed = isPicking ? picked : listStored();
    for (const stored of doomed) remove(stored);
    return print(`Deleted ${counted(doomed.length, 'snapshot')}.`);
  }
  if (picked.length === 0) {
    return print(
      values.all ? 'No snapshots.' : 'No snapshots of this project. --all lists every one.',
    );
  }
  const lossOf = lossFinder();
  const stateOf = async (snapshot: Snapshot): Promise<string> => {
    if (wasRestored(snapshot)) return 'restored';
    if (snapshot.occasion === 'undo') return 'replaced';
    return isEmpty(await lossOf(snapshot)) ? 'not lost' : 'lost';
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

function localTime(time: number): string {
  const shifted = new Date(time - new Date(time).getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 16).replace('T', ' ');
}

function sizeOf(bytes: number): string {
  return bytes < MEGABYTE ? `${Math.ceil(bytes / 1000)} kB` : `${Math.ceil(bytes / MEGABYTE)} MB`;
}
