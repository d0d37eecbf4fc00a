import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { counted, firstFew, isRecord, readText, shorten } from '@hooks/core';
import { gitOutput, realPathOf, toolCallsOf, type ChangedFile, type Stop } from '@hooks/repo';
import { startOf, type Memory } from '../memory.ts';
import { inventoryOf, isNamedAsTest, mayHoldTests, NO_TESTS, type Inventory } from './inventory.ts';

/** Each costs a call of git. */
const MAX_FILES = 300;
const MAX_LINES = 10;

interface Change {
  readonly path: string;
  /** Undefined where the earlier text is lost. */
  readonly before: Inventory | undefined;
  /** Undefined where the file is gone. */
  readonly after: Inventory | undefined;
}

/** What to tell the user, if the agent's new work deleted or skipped tests. */
export async function weakenedTests(
  stop: Stop,
  memory: Memory,
  transcript: string,
): Promise<string | undefined> {
  const fresh = stop.fresh.filter(({ path }) => mayHoldTests(path)).slice(0, MAX_FILES);
  const changes: Change[] = [];
  const originals = fresh.length > 0 ? originalsIn(transcript, stop) : new Map<string, string>();
  for (const file of fresh) {
    const { path, absolute } = file;
    const before = memory.tests[path] ?? (await earlier(file, stop, originals.get(absolute)));
    const after = existsSync(absolute) ? inventoryOf(path, readText(absolute)) : undefined;
    changes.push({ path, before, after });
    if (after) memory.tests[path] = after;
    else delete memory.tests[path];
  }
  // A file that the agent added and later deleted is no longer among its changes.
  const current = new Set(stop.files.map(({ path }) => path));
  for (const [path, before] of Object.entries(memory.tests)) {
    if (current.has(path)) continue;
    if (!existsSync(join(stop.root, path))) changes.push({ path, before, after: undefined });
    delete memory.tests[path];
  }

  const lines = findingsIn(changes);
  if (lines.length === 0) return undefined;
  return ['This turn deleted or skipped tests:', ...firstFew(lines, MAX_LINES)].join('\n  ');
}

/** A test that was renamed, or moved to another file with its marks, is no loss. */
function findingsIn(changes: readonly Change[]): string[] {
  const moved = new Set(changes.flatMap(({ before, after }) => missingFrom(before, after)));
  const addedSkips = ({ before, after }: Change): number =>
    (after?.skips ?? 0) - (before?.skips ?? 0);
  const skipsMore = changes.reduce((sum, change) => sum + addedSkips(change), 0) > 0;
  const isMoved = (path: string): boolean =>
    changes.some((other) => other.after && basename(other.path) === basename(path));
  return changes.flatMap((change) => {
    const { path, before, after } = change;
    if (!before?.names.length && !after)
      return isNamedAsTest(path) && !isMoved(path) ? [`${path}: deleted`] : [];
    if (!before) return [];
    const lost = missingFrom(after, before).filter((name) => !moved.has(name));
    const shrank = lost.length > 0 && before.names.length > (after?.names.length ?? 0);
    const findings = [
      shrank && `${counted(lost.length, 'test')} deleted (${shorten(lost.join(', '), 120)})`,
      skipsMore && addedSkips(change) > 0 && `${counted(addedSkips(change), 'skip')} added`,
    ].filter(Boolean);
    return findings.length > 0 ? [`${path}: ${findings.join(', ')}`] : [];
  });
}

function missingFrom(inventory: Inventory | undefined, other: Inventory | undefined): string[] {
  const present = new Set(inventory?.names);
  return other?.names.filter((name) => !present.has(name)) ?? [];
}

async function earlier(
  { path, kind, shared }: ChangedFile,
  stop: Stop,
  original: string | undefined,
): Promise<Inventory | undefined> {
  // Git's copy lacks what the user had not yet committed.
  if (original !== undefined && (shared || !stop.checkout)) return inventoryOf(path, original);
  const show = (commit: string): Promise<string | undefined> =>
    gitOutput(stop.root, ['cat-file', 'blob', `${commit}:${path}`]);
  const text = (stop.checkout && (await show(startOf(stop)?.commit ?? 'HEAD'))) ?? original;
  if (text !== undefined) return inventoryOf(path, text);
  return kind === 'added' ? NO_TESTS : undefined;
}

/** Each file's text before the first edit to it in this turn, which the client records. */
function originalsIn(transcript: string, stop: Stop): Map<string, string> {
  const originals = new Map<string, string>();
  for (const { input, result } of toolCallsOf(transcript, {
    since: startOf(stop)?.at ?? Date.now(),
  })) {
    const [file, response] = [input['file_path'], result?.response];
    if (typeof file !== 'string' || !isRecord(response) || !('originalFile' in response)) continue;
    const text = response['originalFile'];
    if (typeof text === 'string') originals.set(realPathOf(file), text);
    else originals.delete(realPathOf(file));
  }
  return originals;
}
