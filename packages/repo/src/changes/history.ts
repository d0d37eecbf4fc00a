import type { Checkout } from '../git/checkout.ts';
import { git, gitOutput, splitZ } from '../git/run.ts';
import type { Entry, Ledger } from './ledger.ts';

const NAMES = ['-z', '--no-renames', '--format=', '--no-show-signature'];

/** The files of the commits made here since a look. Pulled commits and merges are left out. */
export async function committedSince(
  { root }: Checkout,
  { lookedAt, head }: Pick<Ledger, 'lookedAt' | 'head'>,
): Promise<Map<string, Entry['kind']>> {
  const format = ['--format=%H %gd %gs', '--date=unix', '--no-show-signature'];
  const reflog = await gitOutput(root, ['log', '--walk-reflogs', '-1000', ...format, 'HEAD', '--']);
  const commits: string[] = [];
  for (const [, id = '', seconds, action] of (reflog ?? '').matchAll(
    /^(\w+) \S+\{(\d+)\} (.*)/gm,
  )) {
    const at = Number(seconds) * 1000;
    if (at <= lookedAt && (id === head || at + 1000 <= lookedAt)) break;
    if (/^(?:commit(?: \((?:amend|initial)\))?|revert):/.test(action ?? '')) commits.unshift(id);
  }
  const kinds = new Map<string, Entry['kind']>();
  if (commits.length === 0) return kinds;
  const fields = splitZ(
    (await gitOutput(root, ['show', '--name-status', ...NAMES, ...commits, '--'])) ?? '',
  );
  for (let index = 0; index + 1 < fields.length; index += 2) {
    const [letter, path = ''] = [fields[index]?.trim(), fields[index + 1]];
    if (!kinds.has(path)) kinds.set(path, letter === 'A' ? 'added' : 'modified');
  }
  return kinds;
}

export async function filesInStashes(
  { root }: Checkout,
  ids: readonly string[],
): Promise<Set<string>> {
  const files = new Set<string>();
  for (const id of ids) {
    const listing = [
      'stash',
      'show',
      '--include-untracked',
      '--name-only',
      '-z',
      '--no-renames',
      id,
    ];
    for (const path of splitZ((await gitOutput(root, listing)) ?? '')) files.add(path);
  }
  return files;
}

/** A file as a commit would check it out. Empty if the commit lacks it. */
export async function contentAt(
  root: string,
  commit: string | undefined,
  path: string,
): Promise<Buffer> {
  if (commit === undefined) return Buffer.alloc(0);
  return (await git(root, ['cat-file', '--filters', `${commit}:${path}`])).bytes;
}
