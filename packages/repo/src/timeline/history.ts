// What undo reads: the versions that each call replaced.
import { join } from 'node:path';
import type { Context } from '@hooks/core';
import {
  keyOf,
  loadCall,
  openCalls,
  saveCall,
  unconfirmedAmong,
  type Call,
  type ToolEvent,
} from './calls.ts';
import { readLog, type LoggedCall, type LoggedChange } from './log.ts';
import { look } from './look.ts';
import { entriesIn, fromRoot, lineageOf } from './paths.ts';
import { placeOf, timelineDir, type Place, type Project } from './place.ts';
import { isFollowed, ownCall, recordEnd } from './record.ts';
import { loadState, USER } from './state.ts';
import { stateOf } from './versions.ts';
import { hasChanged } from './watch.ts';

export interface History {
  readonly root: string;
  /** The same after the folder is renamed. */
  readonly identity: string | undefined;
  /** By id, each as it was last heard of. */
  readonly calls: ReadonlyMap<string, LoggedCall>;
  /** Earliest first. */
  readonly changes: readonly LoggedChange[];
}

const MAX_FOLLOWED = 1000;

/** The history of each work tree that is wanted. */
export function historiesOf(
  isWanted: (tree: Pick<History, 'root' | 'identity'>) => boolean,
): History[] {
  const trees = join(timelineDir(), 'trees');
  return entriesIn(trees).flatMap(({ name }) => {
    const state = loadState(join(trees, name));
    return state && isWanted(state) ? historyIn(join(trees, name), state, 0) : [];
  });
}

function historyIn(
  dir: string,
  { root, identity }: Pick<History, 'root' | 'identity'>,
  since: number,
): History {
  const records = readLog(dir, since);
  const calls = new Map(records.flatMap((record) => record.calls).map((call) => [call.id, call]));
  return { root, identity, calls, changes: records.flatMap(({ changes }) => changes) };
}

/** Brings the project's history up to now, if it has one. */
export async function refreshHistory(project: Project): Promise<void> {
  const place = placeOf(project.projectDir, project);
  if (loadState(place.dir)) await look(place);
}

/**
 * Before a call: has its ending logged, and these files followed while it is open, wherever they
 * lie. Gives its id.
 */
export function followCall(
  input: ToolEvent,
  context: Context,
  files: readonly string[],
): string | undefined {
  const store = timelineDir();
  const call = loadCall(store, keyOf(input));
  if (!call) return undefined;
  const place = placeOf(call.roots[0] ?? input.cwd, context);
  const state = loadState(place.dir);
  const follows = files.filter((file) => !isFollowed(place, state, file)).slice(0, MAX_FOLLOWED);
  saveCall(store, { ...call, follows, isLogged: true });
  if (follows.length > 0) context.defer(() => look(place).catch(() => {}));
  return call.id;
}

/**
 * After a call: the changes that nothing foretold, if any of them touched the user's uncommitted
 * work. Only then does the reply wait for a look.
 */
export async function surprisesOf(input: ToolEvent, context: Context): Promise<History[]> {
  const ending = await recordEnd(input, context);
  if (!ending?.call.isOpaque) return [];
  const { call, places } = ending;
  const touched = await Promise.all(places.map((place) => mayHaveTouchedUsers(place, call)));
  if (!touched.includes(true)) return [];
  await ending.look();
  return places.map(({ dir, root }) => {
    const history = historyIn(dir, { root, identity: undefined }, call.openedAt);
    const foretold = new Set(call.writes.map((path) => fromRoot(root, path)));
    const changes = history.changes.filter(
      ({ call: id, path }) =>
        id === call.id && !lineageOf(path).some((above) => foretold.has(above)),
    );
    return { ...history, changes };
  });
}

/** After a call, in an `async` handler: the files that it changed, by their absolute paths. */
export async function filesChangedBy(
  input: ToolEvent,
  context: Context,
): Promise<{ absolute: string; isDoubtful: boolean }[]> {
  const ending = await recordEnd(input, context);
  if (!ending) return [];
  await ending.look();
  const { call, places } = ending;
  return places.flatMap(({ dir, root }) => {
    const changes = readLog(dir, call.openedAt)
      .flatMap((record) => record.changes)
      .filter(({ call: id, by, isIgnored }) => id === call.id && by !== USER && !isIgnored);
    const doubts = new Map(changes.map(({ path, isDoubtful = false }) => [path, isDoubtful]));
    return [...doubts].map(([path, isDoubtful]) => ({ absolute: join(root, path), isDoubtful }));
  });
}

async function mayHaveTouchedUsers(place: Place, { openedAt }: Call): Promise<boolean> {
  const state = loadState(place.dir);
  if (!state) return false;
  if (state.changedAt > openedAt) return true;
  if ((await hasChanged(place)) === false) return false;
  const unconfirmed = unconfirmedAmong(openCalls(place.store));
  return [...state.entries].some(
    ([path, { status, stamp, version, steps }]) =>
      status !== 'committed' &&
      version !== undefined &&
      steps.some(({ by, call }) => by === USER || unconfirmed.has(call)) &&
      stamp !== stateOf(place.root, path)?.stamp,
  );
}

/** Wraps putting these files back, so that no call of the agent's is taken to have written them. */
export async function restoring<Result>(
  project: Project,
  summary: string,
  files: readonly string[],
  work: () => Promise<Result>,
): Promise<Result> {
  const place = placeOf(project.projectDir, project);
  const call: Call = {
    ...ownCall(place, USER, 'undo', summary),
    writes: files,
    does: ['restores'],
  };
  const result = await work();
  // The files are back, whether or not the record can follow.
  const ended = { call: { ...call, endedAt: Date.now() } };
  if (loadState(place.dir)) await look(place, { ended }).catch(() => {});
  return result;
}
