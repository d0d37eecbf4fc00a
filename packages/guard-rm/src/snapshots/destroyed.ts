// Tells a loss from an ordinary change.
import { basename, resolve } from 'node:path';
import { generatedKind } from '@hooks/core';
import {
  contentsOf,
  isGenerated,
  timelineDir,
  type LoggedCall,
  type LoggedChange,
} from '@hooks/repo';
import { COMPILED_FILE, IGNORED_FILE, preciousKind } from '../disk/names.ts';

/** Words and operators: what a formatter leaves alone. */
const TOKEN = /[\p{L}\p{N}_]+|[-+*/%<>=!&|]/gu;

/** An edit changes what it names, a stash keeps what it takes, and an undo keeps what it replaces. */
export function canDestroy({ tool, does }: LoggedCall): boolean {
  return !/Edit$|^Stop$/.test(tool) && !does.includes('stashes') && !does.includes('restores');
}

/** A build makes it again, or a database's program does. */
export function isOutput({ path, isIgnored, wasMoved }: LoggedChange): boolean {
  if (/\.\w+-(?:wal|shm|journal)$/.test(path)) return true;
  if (!isIgnored || wasMoved) return false;
  return IGNORED_FILE.test(path) || (isInOutputFolder(path) && COMPILED_FILE.test(path));
}

/** Programs keep all kinds of ignored files of their own, which must not raise an alarm. */
export function isWorthTelling(root: string, change: LoggedChange): boolean {
  const { path, after, wasUsers, isIgnored } = change;
  if (!wasUsers || isOutput(change) || isGenerated(path)) return false;
  if (!isIgnored || preciousKind(basename(path), resolve(root, path))) return true;
  return !after && !isInOutputFolder(path) && !COMPILED_FILE.test(path) && !/(?:^|\/)\./.test(path);
}

/** The file is gone or empty, or has lost most of what the user had not committed. */
export async function isDestroyed(root: string, change: LoggedChange): Promise<boolean> {
  const { path, before, after, base, movedTo, wasUsers } = change;
  if (!before || movedTo !== undefined) return false;
  if (!after) return true;
  if (after.blob === before.blob) return false;
  if (after.size === 0 || after.blob === base?.blob) return true;
  if (!wasUsers || isGenerated(path)) return false;

  const tree = { root, store: timelineDir() };
  const [old, now, committed] = await Promise.all(
    [before, after, base].map((each) => contentsOf(tree, path, each)),
  );
  if (!old || !now || old.includes(0)) return (after.size ?? 0) < (before.size ?? 0);
  const [was, is, inGit] = [countsIn(old), countsIn(now), countsIn(committed)];
  let [uncommitted, lost] = [0, 0];
  for (const [token, count] of was) {
    const own = Math.max(0, count - (inGit.get(token) ?? 0));
    uncommitted += own;
    lost += Math.min(own, Math.max(0, count - (is.get(token) ?? 0)));
  }
  return lost * 2 > uncommitted;
}

function isInOutputFolder(path: string): boolean {
  return path
    .split('/')
    .slice(0, -1)
    .some((name) => generatedKind(name) !== undefined);
}

function countsIn(bytes: Buffer | undefined): Map<string, number> {
  const counts = new Map<string, number>();
  for (const [token] of (bytes?.toString() ?? '').matchAll(TOKEN))
    counts.set(token, (counts.get(token) ?? 0) + 1);
  return counts;
}
