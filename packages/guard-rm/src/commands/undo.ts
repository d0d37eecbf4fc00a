import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { counted, firstFew, messageOf, type CommandContext } from '@hooks/core';
import { placesFor } from '../disk/places.ts';

import { restoreCommitted } from '../snapshots/committed.ts';
import { RESTORED_MARK } from '../snapshots/format.ts';
import { restoreObject } from '../snapshots/git-objects.ts';
import { differenceOf, isEmpty, lossFinder, type Difference } from '../snapshots/losses.ts';
import { restoreFiles } from '../snapshots/restore.ts';
import { wasRestored, type Snapshot } from '../snapshots/store.ts';
import { pick, type Picked } from './pick.ts';

const LISTED = 20;

export async function undo(args: string[], { projectDir, print }: CommandContext): Promise<number> {
  const { show, project } = placesFor(projectDir, projectDir);
  const picked = pick(parseArgs({ args, allowPositionals: true }).positionals, project);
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
  const backup = await restoreFiles(snapshot, loss.files);
  const restored = loss.files.map(({ path }) => show(path));
  const failures: string[] = [];
  // A repository that has since gone must not hold back the rest.
  const noteFailure = (error: unknown): never[] => {
    failures.push(messageOf(error));
    return [];
  };
  for (const committed of loss.committed) {
    const paths = await restoreCommitted(committed).catch(noteFailure);
    for (const path of paths) restored.push(show(path));
  }
  const fileCount = restored.length;
  for (const object of loss.objects.toReversed()) {
    const place = await restoreObject(object, join(snapshot.dir, object.pack)).catch(noteFailure);
    restored.unshift(...[place].flat());
  }
  if (!picked.path && failures.length === 0) {
    writeFileSync(join(snapshot.dir, RESTORED_MARK), '', { mode: 0o600 });
  }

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
  snapshots,
}: Picked): Promise<{ snapshot: Snapshot; loss: Difference } | undefined> {
  const lossOf = lossFinder();
  for (const snapshot of snapshots) {
    // Each plain undo goes one loss further back, rather than undoing the last undo.
    if (id === undefined && (snapshot.occasion === 'undo' || wasRestored(snapshot))) continue;
    const loss = await (id === undefined ? lossOf(snapshot) : differenceOf(snapshot));
    if (!isEmpty(loss)) return { snapshot, loss };
  }
  return undefined;
}
