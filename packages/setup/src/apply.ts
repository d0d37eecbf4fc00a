import { existsSync, readdirSync, rmdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  ancestorsOf,
  hashOf,
  readState,
  removeFile,
  stateDir,
  withLock,
  writePrivate,
  writeState,
} from '@hooks/core';
import { removalsDir } from '@hooks/host/install';
import { deleteCopy, writeCopy, writeExtras } from './copies/write.ts';
import { backUpFile, backUpFolder } from './history.ts';
import type { Place } from './place.ts';
import type { Change, Plan } from './plan/plan.ts';
import { clearLeftovers, followLinks, replaceFile } from './replace.ts';
import { readExactly } from './settings/file.ts';

const TERMS = {
  waitMs: 90_000,
  holdMs: 300_000,
  busy: 'Another install or removal is still running. Run this again when it has ended.',
};

/**
 * Plans and applies under one lock, so that no other run plans from what is about to change.
 * It is the user's, not the project's, since all projects share the heavy parts.
 */
export function applyPlan(
  place: Place,
  makePlan: () => Plan | Promise<Plan>,
): Promise<{ plan: Plan; backups: string[] }> {
  return withLock(stateDir('locks'), TERMS, async () => {
    for (const dir of [place.hooksDir, dirname(followLinks(place.settingsFile))]) {
      clearLeftovers(dir);
    }
    const plan = await makePlan();
    const folders = plan.changes.flatMap(({ kind, path }) =>
      kind === 'extras' ? [] : dirname(path),
    );
    const made = rememberMadeFolders(
      place,
      [place.hooksDir, ...folders, place.claudeDir].flatMap(ancestorsOf),
    );
    // Before anything changes, so that no running conversation takes a removal for git's doing.
    for (const { name, result } of plan.outcomes) {
      if (result === 'removed' || result === 'absent')
        writePrivate(join(removalsDir(place.hooksDir), name), '');
    }
    const backups = plan.changes.flatMap((change) => apply(change) ?? []);
    for (const dir of made) if (existsSync(dir) && readdirSync(dir).length === 0) rmdirSync(dir);
    return { plan, backups };
  });
}

/** The folders that this run or an earlier one had to make, deepest first. They go once empty. */
function rememberMadeFolders(place: Place, folders: readonly string[]): string[] {
  const file = stateDir('backups', hashOf(place.claudeDir), 'folders.json');
  const earlier = readState<string[]>(file, 1) ?? [];
  const made = [...new Set([...earlier, ...folders.filter((dir) => !existsSync(dir))])];
  if (made.length > earlier.length) writeState(file, 1, made);
  return made.sort((first, second) => second.length - first.length);
}

/** Gives the path of a backup that the user may want: of settings, or of an edited copy. */
function apply(change: Change): string | undefined {
  if (change.kind === 'file') return changeFile(change);
  if (change.kind === 'extras') {
    writeExtras(change.source);
    return undefined;
  }
  const backup = change.backUp ? backUpFolder(change.path) : undefined;
  if (change.kind === 'copy') writeCopy(change.path, change.files, change.personal);
  else deleteCopy(change.path);
  return backup;
}

function changeFile({
  path,
  before,
  after,
  derived,
}: Change & { kind: 'file' }): string | undefined {
  // The client and editors do not take our lock.
  if (readExactly(path) !== before) throw new Error(`${path} has just changed. Run this again.`);
  const backup = derived ? undefined : backUpFile(path, before, after);
  const target = followLinks(path);
  if (after === undefined) removeFile(target);
  else replaceFile(target, after);
  return path.endsWith('.json') ? backup : undefined;
}
