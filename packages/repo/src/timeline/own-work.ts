// Tells the agent's scratch work from what anybody else would miss.
import { resolve } from 'node:path';
import { realPathOf } from '../git/checkout.ts';
import { TICK_MS } from './authors.ts';
import { openCalls } from './calls.ts';
import { fromRoot, statsOf } from './paths.ts';
import { placeOf, type Conversation, type Project } from './place.ts';
import { isFollowed } from './scan.ts';
import { authorOf } from './sessions.ts';
import { loadState, runningJobs } from './state.ts';
import { stateOf } from './versions.ts';
import { listFiles } from './walk.ts';

/**
 * `made`: the agent created it. `committed`: the same, and a commit has it since.
 * `edited`: it is someone else's committed file, with the agent's changes.
 */
export type OwnWork = (absolute: string) => 'made' | 'committed' | 'edited' | undefined;

const MAX_FILES = 20_000;

/** Tells which files and folders hold this conversation's work and nobody else's. Give real paths. */
export async function ownWorkOf(input: Conversation, project: Project): Promise<OwnWork> {
  const place = placeOf(input.cwd, project);
  await runningJobs(place);
  const state = loadState(place.dir);
  const author = authorOf(state, input.session_id);
  const session = state?.sessions.get(input.session_id);
  const spans = session?.spans ?? [];
  const open = new Set<string | undefined>(openCalls().map(({ id }) => id));
  const isInCall = (time: number): boolean =>
    spans.some(([from, to]) => from > 0 && time + TICK_MS >= from && time <= to + 1);
  return (absolute) => {
    const path = fromRoot(place.root, absolute);
    const entry = state?.entries.get(path);
    const stats = statsOf(absolute);
    if (!entry) {
      // Where files are not followed, their times must do. A move leaves the time of birth as it was.
      const isUnfollowed = stats?.isDirectory() || !isFollowed(place, state, absolute);
      const times = stats?.isDirectory()
        ? [stats.birthtimeMs]
        : [stats?.birthtimeMs, stats?.mtimeMs];
      return isUnfollowed && times.every((time) => isInCall(time ?? 0)) ? 'made' : undefined;
    }
    const { stamp, status, movedFrom, movedAt = 0 } = entry;
    const isCurrent = stamp === undefined || stamp === stateOf(place.root, path)?.stamp;
    const [first] = entry.steps;
    if (!first || !isCurrent) return undefined;
    if (status === 'committed') return entry.madeBy === author ? 'committed' : undefined;
    // Nothing is lost with a copy while its source is still there.
    const source = movedFrom === undefined ? undefined : state?.entries.get(movedFrom);
    const isCopy =
      movedFrom !== undefined &&
      !!statsOf(resolve(place.root, movedFrom)) &&
      (source?.steps ?? []).every(({ seenAt }) => seenAt < movedAt);
    const steps = isCopy ? entry.steps.filter(({ seenAt }) => seenAt >= movedAt) : entry.steps;
    // A call that has not ended may have been refused.
    if (steps.some(({ by, call }) => by !== author || open.has(call))) return undefined;
    if (!first.before || (isCopy && !entry.base)) {
      // What was moved here is somebody's earlier work.
      const isOlder = (stats?.birthtimeMs || Infinity) + TICK_MS < (session?.startedAt ?? 0);
      return isOlder || (movedFrom !== undefined && !isCopy) ? undefined : 'made';
    }
    if (steps.length < entry.steps.length) return undefined;
    if (first.before.inGit === undefined || steps.some((step) => step.isDoubtful)) return undefined;
    return entry.madeBy === author ? 'committed' : 'edited';
  };
}

/** Whether the agent made this file or folder in this conversation, and nobody else wrote to it. */
export async function isAgentsOwn(
  input: Conversation,
  project: Project,
  absolute: string,
): Promise<boolean> {
  const [workOf, path] = [await ownWorkOf(input, project), realPathOf(absolute)];
  const { files, isComplete } = listFiles(path, '', MAX_FILES);
  return isComplete && ['', ...files].every((file) => workOf(resolve(path, file)) === 'made');
}
