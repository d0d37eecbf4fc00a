// What files held before a call or a turn.
import { realPathOf } from '../git/checkout.ts';
import { keyOf, loadCall, type ToolEvent } from './calls.ts';
import { fromRoot } from './paths.ts';
import { placeOf, type Conversation, type Place, type Project } from './place.ts';
import { loadState, runningJobs, type State } from './state.ts';
import { loadNote, type Turn } from './turns.ts';
import { contentsOf, readObject } from './versions.ts';

type Contents = Promise<Buffer | undefined>;

export interface Tree {
  /** HEAD, if there was a commit. */
  readonly commit?: string | undefined;
  /** The files that differed from it, but for those of which there is no copy. */
  readonly files: readonly { path: string; contents: Buffer | undefined; mode: number }[];
}

/** In a handler after a call: what a file held before it. Undefined if it did not exist. */
export function contentsBefore(input: ToolEvent, project: Project, file: string): Contents {
  const place = placeOf(file, project);
  const path = fromRoot(place.root, realPathOf(file));
  const id = loadCall(keyOf(input))?.id;
  const state = loadState(place.dir);
  const entry = state?.entries.get(path);
  if (!entry || entry.status === 'committed') return committedContents(place, state?.heads, path);
  const step = entry.steps.findLast(({ call }) => call !== undefined && call === id);
  return contentsOf(place.root, path, step ? step.before : entry.version);
}

/** What a file held at this turn's prompt. Undefined if it did not exist, or is ignored. */
export async function contentsBeforeTurn(
  { session_id }: Conversation,
  project: Project,
  file: string,
): Contents {
  const place = placeOf(file, project);
  await runningJobs(place);
  const turn = loadNote(place, session_id, 'turn');
  return contentsAt(place, turn, fromRoot(place.root, realPathOf(file)));
}

export function contentsAt(place: Place, turn: Turn | undefined, path: string): Contents {
  const file = turn?.files.find(([other]) => other === path);
  if (!file) return committedContents(place, turn?.heads, path);
  return contentsOf(place.root, path, file[1] ?? undefined);
}

export function treeAt({ heads, files }: Turn): Tree {
  return {
    commit: heads[''],
    files: files.flatMap(([path, version]) => {
      const contents = readObject(version ?? undefined);
      return version && !contents ? [] : { path, contents, mode: version?.mode ?? 0 };
    }),
  };
}

function committedContents(
  { root }: Place,
  heads: State['heads'] = { '': 'HEAD' },
  path: string,
): Contents {
  const prefixes = Object.keys(heads).sort();
  const inGit = prefixes.findLast((prefix) => path.startsWith(prefix)) ?? '';
  const blob = `${heads[inGit]}:${path.slice(inGit.length)}`;
  return contentsOf(root, path, heads[inGit] ? { blob, inGit } : undefined);
}
