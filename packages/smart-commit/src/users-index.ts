// The only code that writes the user's index. It uses the light runner, whose git runs to its end
// even if we are killed, and so leaves no lock.
import { rmSync } from 'node:fs';
import { sleep } from '@hooks/core';
import {
  currentBranch,
  git,
  gitOrThrow,
  gitOutput,
  headCommit,
  splitZ,
  type Checkout,
} from '@hooks/repo';
import { load, recordFile, save } from './state.ts';

const NAMES = ['--name-only', '-z', '--no-renames'];

/** Notes that HEAD is about to move. `paths` follow it even where they are staged now. */
export async function expectMove(
  checkout: Checkout,
  branch: string,
  paths: readonly string[],
): Promise<void> {
  const base = await headOrEmptyTree(checkout);
  const staged = await stagedAgainst(checkout, base);
  save(checkout, 'journal', { branch, base, staged: paths.filter((path) => staged.has(path)) });
}

/** Brings the index in step with a move of HEAD, and leaves what the user staged. False if it is locked. */
export async function catchUpIndex(checkout: Checkout): Promise<boolean> {
  const journal = load(checkout, 'journal');
  if (!journal) return true;
  const head = await headOrEmptyTree(checkout);
  if (head !== journal.base && currentBranch(checkout) === journal.branch) {
    const moved = await entriesChanged(checkout, journal.base, head);
    const users = moved.length > 0 ? await stagedAgainst(checkout, journal.base) : new Set();
    for (const path of journal.staged) users.delete(path);
    const entries = moved.filter(({ path }) => !users.has(path)).map(({ entry }) => entry);
    if (entries.length > 0 && !(await writeEntries(checkout, entries))) return false;
  }
  rmSync(recordFile(checkout, 'journal'), { force: true });
  return true;
}

/** The index entry that each changed file has in `to`. A deleted file's has mode 0. */
async function entriesChanged(
  { root }: Checkout,
  from: string,
  to: string,
): Promise<{ path: string; entry: string }[]> {
  const raw = (await gitOutput(root, ['diff-tree', '-r', '-z', '--no-renames', from, to])) ?? '';
  // oxlint-disable-next-line no-control-regex
  const records = raw.matchAll(/:\d+ (\d+) \w+ (\w+) \w\0([^\0]+)\0/g);
  return [...records].map(([, mode, id, path = '']) => ({
    path,
    entry: `${mode} ${id}\t${path}\0`,
  }));
}

/** Not `git reset`, whose time grows with the paths multiplied by the files of the repository. */
async function writeEntries({ root }: Checkout, entries: readonly string[]): Promise<boolean> {
  // An editor's own git holds the lock for a moment whenever HEAD moves.
  for (let attempt = 0; attempt < 15; attempt++) {
    if ((await git(root, ['update-index', '-z', '--index-info'], { input: entries.join('') })).ok) {
      await git(root, ['update-index', '-q', '--refresh']);
      return true;
    }
    await sleep(200);
  }
  return false;
}

async function stagedAgainst({ root }: Checkout, tree: string): Promise<Set<string>> {
  const { stdout } = await gitOrThrow(root, ['diff-index', '--cached', ...NAMES, tree, '--']);
  return new Set(splitZ(stdout));
}

async function headOrEmptyTree(checkout: Checkout): Promise<string> {
  return (
    headCommit(checkout) ??
    (await gitOutput(checkout.root, ['hash-object', '-t', 'tree', '--stdin'])) ??
    ''
  );
}
