import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  rmdirSync,
  rmSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import { hashOf, makePrivateDir, readState, stateDir, writeState } from '@hooks/core';
import { lock } from 'proper-lockfile';
import writeFileAtomic from 'write-file-atomic';
import { deleteCopy, writeCopy, writeExtras } from './copies/write.ts';
import { backUpFile, backUpFolder } from './history.ts';
import type { Place } from './place.ts';
import type { Change, Plan } from './plan/plan.ts';
import { readExactly } from './settings/file.ts';

/** Plans and applies under one lock, so that no other run plans from what is about to change. */
export async function applyPlan(
  place: Place,
  makePlan: () => Plan | Promise<Plan>,
): Promise<{ plan: Plan; backups: string[] }> {
  makePrivateDir(stateDir('locks'));
  const release = await lock(stateDir('locks', hashOf(place.claudeDir)), {
    realpath: false,
    stale: 10_000,
    retries: { retries: 600, minTimeout: 100, maxTimeout: 100 },
  });
  try {
    const plan = await makePlan();
    const folders = plan.changes.flatMap(({ kind, path }) =>
      kind === 'extras' ? [] : dirname(path),
    );
    const made = rememberMadeFolders(place, [place.hooksDir, ...folders, place.claudeDir]);
    const backups = plan.changes.flatMap((change) => apply(change) ?? []);
    for (const dir of made) if (existsSync(dir) && readdirSync(dir).length === 0) rmdirSync(dir);
    return { plan, backups };
  } finally {
    await release();
  }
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
  if (change.kind === 'extras') return void writeExtras(change.source);
  if (change.kind === 'file') return changeFile(change);
  const backup = change.backUp ? backUpFolder(change.path) : undefined;
  if (change.kind === 'copy') writeCopy(change.path, change.source, change.personal);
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
  mkdirSync(dirname(target), { recursive: true });
  if (after === undefined) rmSync(target);
  else writeFileAtomic.sync(target, after);
  return path.endsWith('.json') ? backup : undefined;
}

/** Unlike realpath, it also follows a link to a file that does not exist yet. */
function followLinks(path: string): string {
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? followLinks(resolve(realpathSync(dirname(path)), readlinkSync(path))) : path;
}
