// The timeline's record of each call, in the form of a snapshot.
import { constants, existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { hashOf } from '@hooks/core';
import {
  objectFile,
  timelineDir,
  type History,
  type LoggedCall,
  type LoggedChange,
} from '@hooks/repo';
import { portable } from '@hooks/shell/node';
import { groupBy } from '../collections.ts';
import type { FileEntry } from './format.ts';
import type { Snapshot } from './store.ts';

/** One for each call, and one for each version that no call replaced. */
export function observedIn(
  history: History,
  foreseen: ReadonlySet<string> = new Set(),
): Snapshot[] {
  const { root, identity, calls, changes } = history;
  const snapshotOf = (
    id: string,
    takenAt: number,
    kept: LoggedChange[],
    ending?: LoggedCall,
  ): Snapshot[] => {
    const files = kept.flatMap((change) => entryOf(root, change));
    if (files.length === 0) return [];
    const bytes = files.reduce((sum, { size }) => sum + size, 0);
    const command = ending?.summary ?? 'a change between calls';
    const about = { id, takenAt, bytes, project: portable(root), identity, command, ending };
    return [{ ...about, occasion: 'observed', files, folders: [], objects: [], committed: [] }];
  };

  const spoken = new Set<LoggedChange>();
  const byCall = groupBy(changes, ({ call = '' }) => call).flatMap((group) => {
    const call = calls.get(group[0]?.call ?? '');
    if (!call) return [];
    const kept = groupBy(group, ({ path }) => path).flatMap((ofFile) => {
      const first = firstBy(call, ofFile, foreseen.has(call.id));
      if (first) spoken.add(first);
      const { after, movedTo } = ofFile.at(-1) ?? {};
      return first ? { ...first, after, movedTo } : [];
    });
    return snapshotOf(call.id, call.openedAt, kept, call);
  });
  const others = changes
    .filter((change) => !spoken.has(change))
    .flatMap((change) => {
      const id = hashOf(`${change.writtenAt} ${change.path}`).slice(0, 8);
      return snapshotOf(id, change.writtenAt, [change]);
    });
  return [...byCall, ...others];
}

/** The change with which a call began on a file. Any before it was a save while the question waited. */
function firstBy(
  { startedAt }: LoggedCall,
  changes: readonly LoggedChange[],
  wasAsked: boolean,
): LoggedChange | undefined {
  if (startedAt === undefined) return changes.at(wasAsked ? -1 : 0);
  return changes.find(({ writtenAt }) => writtenAt >= startedAt) ?? changes.at(-1);
}

function entryOf(root: string, change: LoggedChange): FileEntry[] {
  const { path, before, after } = change;
  if (!before) return [];
  const { blob, inGit, size = 0 } = before;
  const type = before.mode & constants.S_IFMT;
  const isKept = inGit !== undefined || existsSync(objectFile(timelineDir(), blob));
  if (!isKept || (type !== constants.S_IFREG && type !== constants.S_IFLNK)) return [];
  const fate = after ? 'overwrite' : 'delete';
  const mode = before.mode & 0o7777;
  return [
    {
      path: portable(resolve(root, path)),
      fate,
      mode,
      size,
      modified: 0,
      change: { ...change, root },
    },
  ];
}
