import { lstatSync } from 'node:fs';
import { recordsOf, toolCallsOf } from '@hooks/repo';
import { memoize } from '../collections.ts';
import type { Contents } from '../disk/contents.ts';
import type { Places } from '../disk/places.ts';
import type { Call } from '../guard.ts';
import { isWithin, lineage } from '../paths.ts';
import { JOURNAL_VERSION, journalOf, type JournalEntry } from './journal.ts';

/** A file system's clock runs a little behind. */
const CLOCK_SLACK_MS = 20;
/** Between a command being judged and its running, the user may be asked about it. */
const PROMPT_MS = 600_000;
const TRANSCRIPT_BYTES = 64 * 2 ** 20;
const MAKING_TOOLS = new Set(['Bash', 'PowerShell', 'Write']);

export type ScratchTest = (path: string, contents: Contents) => boolean;

/**
 * Tells whether a path is, or lies in, a folder that the agent made in this conversation, that
 * holds nothing tracked, and into which nothing was moved.
 */
export function scratchTest(
  call: Call,
  { project, home }: Places,
  holdsTracked: (folder: string) => boolean,
): ScratchTest {
  const journal = [...recordsOf(journalOf(call.session_id))].filter(
    ({ version, path, to = '' }) =>
      version === JOURNAL_VERSION && typeof path === 'string' && typeof to === 'string',
  ) as unknown as JournalEntry[];
  const bornAt = memoize((path) => lstatSync(path, { throwIfNoEntry: false })?.birthtimeMs ?? 0);

  // The journal knows mkdir. The transcript knows what the Write tool or some program made.
  const wasMade = (folder: string): boolean => {
    const born = bornAt(folder);
    const isDuring = (from: number, to: number): boolean =>
      born >= from - CLOCK_SLACK_MS && born <= to;
    const made = journal.filter(({ path, to }) => !to && isWithin(path, folder));
    if (made.some(({ path, at }) => (born ? isDuring(at, at + PROMPT_MS) : path === folder))) {
      return true;
    }
    if (born === 0) return false;
    const calls = toolCallsOf(call.transcript_path, { since: born, limitBytes: TRANSCRIPT_BYTES });
    for (const { name, input, askedAt, startedAt, result } of calls) {
      if (!result || !MAKING_TOOLS.has(name) || bringsBack(input['command'])) continue;
      if (isDuring(startedAt ?? askedAt, result.at)) return true;
    }
    return false;
  };

  const isScratch = memoize(
    (folder) =>
      !holdsTracked(folder) &&
      !journal.some(
        ({ path, to }) =>
          to && (isWithin(to, folder) || isWithin(folder, to)) && !isWithin(path, folder),
      ) &&
      wasMade(folder),
  );

  return (path, { isFolder, unsaved, tracked }) => {
    const [self = path, ...above] = lineage(path).filter(
      (folder) => !isWithin(project, folder) && !isWithin(home, folder),
    );
    const folder = isFolder ? self : above[0];
    if (folder === undefined || tracked > 0) return false;
    // Whatever moved it there, a file that is older than the folder came from elsewhere.
    return isScratch(folder) && unsaved.every((file) => bornAt(file) >= bornAt(folder));
  };
}

/** What git or an undo puts on disk is somebody's earlier work. */
function bringsBack(command: unknown): boolean {
  return typeof command === 'string' && /\bstash\s+(?:pop|apply)\b|\sundo\b/.test(command);
}
