import { messageOf, type Context, type InputOf } from '@hooks/core';
import { followCall, summaryOf } from '@hooks/repo';
import { disk } from '@hooks/shell/node';
import { MAX_FILES } from '../disk/contents.ts';
import type { Places } from '../disk/places.ts';
import type { Options } from '../options.ts';
import type { Finding, Loss } from '../policy/finding.ts';
import { committedIn } from './committed.ts';
import type { Fate } from './format.ts';
import { prune } from './prune.ts';
import { checkSize, MEGABYTE, takeSnapshot, type Keep } from './take.ts';

export interface Safety {
  /** The snapshot that was taken. */
  readonly id?: string;
  /** Why the loss could not be kept. If there is a snapshot too, it has the files under 1 MB. */
  readonly failure?: string;
}

interface Occasion {
  readonly call: InputOf<'beforeBash'>;
  readonly willAsk: boolean;
  readonly context: Context;
  readonly options: Options;
  readonly places: Places;
}

/** Snapshots what the findings would lose. */
export async function safeguard(findings: readonly Finding[], occasion: Occasion): Promise<Safety> {
  const losses = findings.flatMap(({ loss }) => loss ?? []);
  const whole = await trySnapshot(keepOf(losses, ['unsaved', 'spare'], occasion.places), occasion);
  if (whole.failure === undefined) return whole;
  // Spare files are kept if they can be, and are no reason to ask.
  const needed = keepOf(losses, ['unsaved'], occasion.places);
  if (needed.files.size + (needed.objects?.length ?? 0) === 0) return {};
  const safety = await trySnapshot(needed, occasion);
  if (safety.failure === undefined) return safety;

  // One video must not cost the source files beside it their copy.
  const small = [...needed.files].filter(([path]) => (disk.stat(path)?.size ?? 0) < MEGABYTE);
  if (small.length === 0 || small.length === needed.files.size) return safety;
  const { id } = await trySnapshot(
    { ...needed, files: new Map(small) },
    { ...occasion, willAsk: true },
  );
  return { ...safety, id };
}

async function trySnapshot(
  keep: Keep,
  { call, willAsk, context, options, places }: Occasion,
): Promise<Safety> {
  if (keep.files.size > MAX_FILES)
    return { failure: `it is over the ${MAX_FILES} files that a snapshot keeps` };
  const maxBytes = options.snapshotMegabytes * MEGABYTE;
  try {
    if (context.dryRun) {
      checkSize(
        [...keep.files.keys()].map((path) => disk.stat(path)?.size ?? 0),
        maxBytes,
      );
      return {};
    }
    const snapshot = await takeSnapshot(
      keep,
      {
        project: places.project,
        command: summaryOf(call.tool_input.command, context),
        occasion: willAsk ? 'asked' : 'passed',
        // A save while the question waits is then kept too.
        id: followCall(call, context, willAsk ? [...keep.files.keys()] : []),
      },
      maxBytes,
    );
    context.defer(() => prune(options, snapshot));
    return { id: snapshot.id };
  } catch (error) {
    const isOurs = (error as NodeJS.ErrnoException).code === undefined;
    return {
      failure: isOurs ? messageOf(error) : `no snapshot could be taken (${messageOf(error)})`,
    };
  }
}

function keepOf(
  losses: readonly Loss[],
  lists: readonly ('unsaved' | 'spare')[],
  places: Places,
): Keep {
  const files = new Map<string, Fate>();
  for (const { fate, contents } of losses) {
    for (const path of lists.flatMap((list) => contents[list])) {
      if (files.get(path) !== 'overwrite') files.set(path, fate);
    }
  }
  const deletes = losses.filter(({ fate }) => fate === 'delete');
  return {
    files,
    spare: new Set(losses.flatMap(({ contents }) => contents.spare)),
    folders: deletes.flatMap(({ contents }) => contents.folders),
    objects: losses.flatMap(({ objects = [] }) => objects),
    committed: deletes.flatMap((loss) => committedIn(loss, places)),
  };
}
