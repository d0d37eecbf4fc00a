import { parseArgs } from 'node:util';
import { counted, firstFew, messageOf, type CommandContext } from '@hooks/core';
import { refreshHistory, restoring } from '@hooks/repo';
import { resolvePath } from '@hooks/shell';
import { placesFor } from '../disk/places.ts';
import { examples } from '../policy/wording.ts';
import { catalogue } from '../snapshots/catalogue.ts';
import { restoreCommitted } from '../snapshots/committed.ts';
import { restoreObject } from '../snapshots/git-objects.ts';
import {
  destroyedIn,
  differenceOf,
  isEmpty,
  lossOf,
  type Difference,
} from '../snapshots/losses.ts';
import { restoreFiles } from '../snapshots/restore.ts';
import { copyIn, hasMark, mark, wasRestored, type Snapshot } from '../snapshots/store.ts';
import { pick, type Picked } from './pick.ts';

const LISTED = 20;

export async function undo(args: string[], context: CommandContext): Promise<number> {
  const { projectDir, print } = context;
  // A repository that git cannot read is when undo is needed most.
  await refreshHistory(context).catch(() => {});
  const { show, project } = placesFor(projectDir, projectDir);
  const picked = pick(
    catalogue(project),
    parseArgs({ args, allowPositionals: true }).positionals,
    project,
  );
  const found = await latestLoss(picked);
  if (!found) {
    print(
      picked.id === undefined
        ? 'Nothing to undo: no snapshot holds anything that was lost. A committed file comes back with `git restore`.'
        : `Nothing to undo: all in snapshot ${picked.id} is as it was.`,
    );
    return 1;
  }

  const { snapshot, loss } = found;
  const failures: string[] = [];
  // A repository that has since gone must not hold back the rest.
  const noteFailure = (error: unknown): never[] => {
    failures.push(messageOf(error));
    return [];
  };
  const inGit = loss.committed.flatMap(({ root, paths }) =>
    paths.map((path) => resolvePath(root, path)),
  );
  const paths = [...loss.files.map(({ path }) => path), ...inGit];
  const restored: string[] = [];
  const backup = await restoring(context, `undo ${snapshot.id}`, paths, async () => {
    const { backup: replaced, gone } = await restoreFiles(snapshot, loss.files);
    for (const file of loss.files) if (!gone.includes(file)) restored.push(show(file.path));
    if (gone.length > 0)
      failures.push(
        `No copy is left of ${examples(
          gone.map(({ path }) => path),
          show,
        )}.`,
      );
    for (const committed of loss.committed) {
      for (const path of await restoreCommitted(committed).catch(noteFailure))
        restored.push(show(path));
    }
    return replaced;
  });
  const fileCount = restored.length;
  for (const object of loss.objects.toReversed()) {
    const place = await restoreObject(object, copyIn(snapshot, object.pack)).catch(noteFailure);
    restored.unshift(...[place].flat());
  }
  // A copy that is gone must not keep later undos from the losses before it.
  if (failures.length === 0 || loss.objects.length + loss.committed.length === 0)
    mark('restored', snapshot.id, picked.path);

  const amount = fileCount > 0 ? `${counted(fileCount, 'file')} ` : '';
  print(`Restored ${amount}from snapshot ${snapshot.id}, taken before: ${snapshot.command}`);
  for (const line of firstFew(restored, LISTED)) print(`  ${line}`);
  if (backup) {
    const replaced = counted(backup.files.length, 'file');
    print(
      `This replaced the current version of ${replaced}, which \`undo ${backup.id}\` brings back.`,
    );
  }
  for (const failure of failures) print(`Not all came back. ${failure}`);
  return failures.length > 0 ? 1 : 0;
}

async function latestLoss({
  id,
  path,
  snapshots,
}: Picked): Promise<{ snapshot: Snapshot; loss: Difference } | undefined> {
  for (const snapshot of snapshots) {
    const { occasion, ending, files } = snapshot;
    // Each undo without an id goes one step further back, rather than undoing the last undo.
    const isUndo = occasion === 'undo' || ending?.does.includes('restores');
    if (
      id === undefined &&
      (isUndo || wasRestored(snapshot) || hasMark('restored', snapshot.id, path))
    )
      continue;
    // By its path comes whatever a call replaced in a file, or deleted from a folder.
    const isNamed = path !== undefined && ending?.endedAt !== undefined;
    const named = files.filter((file) => file.path === path || file.fate === 'delete');
    let loss = await lossOf(snapshot);
    if (id !== undefined)
      loss = await differenceOf(path === undefined ? await destroyedOrAll(snapshot) : snapshot);
    else if (isEmpty(loss) && isNamed) loss = await differenceOf({ ...snapshot, files: named });
    if (!isEmpty(loss)) return { snapshot, loss };
  }
  return undefined;
}

/** What a call destroyed comes back without undoing its other work. */
async function destroyedOrAll(snapshot: Snapshot): Promise<Snapshot> {
  const destroyed = await destroyedIn(snapshot);
  return isEmpty(destroyed) ? snapshot : destroyed;
}
