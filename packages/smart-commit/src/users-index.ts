// The only code that writes the user's index. It uses the light runner, whose git runs to its end
// even if we are killed, and so leaves no lock.
import { removeFile, sleep, writePrivate } from '@hooks/core';
import {
  currentBranch,
  git,
  gitOrThrow,
  gitOutput,
  headCommit,
  splitZ,
  type Checkout,
} from '@hooks/repo';
import { draftsOf, load, recordFile, save } from './state.ts';
import { changesBetween, treeOf, type TreeChange } from './trees.ts';

const NAMES = ['--name-only', '-z', '--no-renames'];

/** Notes that HEAD is about to move. `paths` follow it even where they are staged now. */
export async function expectMove(
  checkout: Checkout,
  branch: string,
  paths: readonly string[],
): Promise<void> {
  const base = await treeOf(checkout, headCommit(checkout));
  const staged = await stagedAgainst(checkout, base);
  save(checkout, 'journal', { branch, base, staged: paths.filter((path) => staged.has(path)) });
}

/** Brings the index in step with a move of HEAD, and leaves what the user staged. False if it is locked. */
export async function catchUpIndex(checkout: Checkout): Promise<boolean> {
  const journal = load(checkout, 'journal');
  if (!journal) return true;
  const head = await treeOf(checkout, headCommit(checkout));
  if (head !== journal.base && currentBranch(checkout) === journal.branch) {
    const moved = await changesBetween(checkout.root, journal.base, head);
    const users = moved.length > 0 ? await stagedAgainst(checkout, journal.base) : new Set();
    for (const path of journal.staged) users.delete(path);
    const entries = moved.filter(({ path }) => !users.has(path)).map(({ entry }) => entry);
    for (const change of moved.filter(({ path }) => users.has(path))) {
      const merged = await mergedEntry(checkout, change);
      if (merged) entries.push(merged);
    }
    if (entries.length > 0 && !(await writeEntries(checkout, entries))) return false;
  }
  forgetMove(checkout);
  return true;
}

export function forgetMove(checkout: Checkout): void {
  removeFile(recordFile(checkout, 'journal'));
}

/**
 * The entry for a file that the user has staged, with the move's change merged in. Without that,
 * their next commit would take the change back. Undefined where the two collide.
 */
async function mergedEntry(
  checkout: Checkout,
  { path, mode, from, to }: TreeChange,
): Promise<string | undefined> {
  if (!from || !to || !mode.startsWith('100')) return undefined;
  const { root } = checkout;
  const files = [];
  for (const [index, name] of [`:0:${path}`, from, to].entries()) {
    const { ok, bytes } = await git(root, ['cat-file', 'blob', name]);
    if (!ok) return undefined;
    const file = draftsOf(checkout, `merge-${index}`);
    writePrivate(file, bytes);
    files.push(file);
  }
  const { ok, bytes: input } = await git(root, ['merge-file', '-p', ...files]);
  const blob = ok && (await gitOutput(root, ['hash-object', '-w', '--stdin'], { input }));
  return blob ? `${mode} ${blob}\t${path}\0` : undefined;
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
