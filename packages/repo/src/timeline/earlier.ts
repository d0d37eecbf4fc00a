// What files held before a call or a turn.
import { join } from 'node:path';
import { git } from '../git/run.ts';
import { realPathOf } from '../git/checkout.ts';
import { keyOf, loadCall, type ToolEvent } from './calls.ts';
import { readObject } from './objects.ts';
import { fromRoot } from './paths.ts';
import { placeOf, type Conversation, type Place, type Project } from './place.ts';
import { loadState, runningJobs, type State } from './state.ts';
import { loadTurn, type Turn } from './turns.ts';
import { contentsOf } from './versions.ts';

export interface Tree {
  /** HEAD, if there was a commit. */
  readonly commit?: string | undefined;
  /** The files that differed from it, but for those too large to keep. */
  readonly files: readonly { path: string; contents: Buffer | undefined; mode: number }[];
}

/** In a handler after a call: what a file held before it. Undefined if it did not exist. */
export async function contentsBefore(
  input: ToolEvent,
  project: Project,
  absolute: string,
): Promise<Buffer | undefined> {
  const place = placeOf(absolute, project);
  const path = fromRoot(place.root, realPathOf(absolute));
  const id = loadCall(place.store, keyOf(input))?.id;
  const state = loadState(place.dir);
  const entry = state?.entries.get(path);
  if (!entry || entry.status === 'committed') return committedContents(place, state?.heads, path);
  const step = entry.steps.findLast(({ call }) => call !== undefined && call === id);
  return contentsOf(place, path, step ? step.before : entry.version);
}

/** What a file held at this turn's prompt. Undefined if it did not exist, or is ignored. */
export async function contentsBeforeTurn(
  input: Conversation,
  project: Project,
  absolute: string,
): Promise<Buffer | undefined> {
  const place = placeOf(absolute, project);
  await runningJobs(place);
  return contentsAt(
    place,
    loadTurn(place, input.session_id),
    fromRoot(place.root, realPathOf(absolute)),
  );
}

export function contentsAt(
  place: Place,
  turn: Turn | undefined,
  path: string,
): Promise<Buffer | undefined> {
  const file = turn?.files.find(([other]) => other === path);
  return file
    ? contentsOf(place, path, file[1] ?? undefined)
    : committedContents(place, turn?.heads, path);
}

export function treeAt({ store }: Place, { heads, files }: Turn): Tree {
  return {
    commit: heads[''],
    files: files.flatMap(([path, version]) => {
      const contents = version ? readObject(store, version.blob) : undefined;
      return version && !contents ? [] : { path, contents, mode: version?.mode ?? 0 };
    }),
  };
}

async function committedContents(
  { root }: Place,
  heads: State['heads'] = { '': 'HEAD' },
  path: string,
): Promise<Buffer | undefined> {
  const prefix =
    Object.keys(heads)
      .filter((each) => path.startsWith(each))
      .sort()
      .at(-1) ?? '';
  if (heads[prefix] === undefined) return undefined;
  const name = `${heads[prefix]}:${path.slice(prefix.length)}`;
  const { ok, bytes } = await git(join(root, prefix), ['cat-file', '--filters', name]);
  return ok ? bytes : undefined;
}
