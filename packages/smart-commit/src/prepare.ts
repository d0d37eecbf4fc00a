import { cpSync, existsSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { makePrivateDir } from '@hooks/core';
import { parsePatch, PATCH_FLAGS, type Checkout, type FilePatch } from '@hooks/repo';
import { openGit } from './git.ts';
import type { Options } from './options.ts';
import { withheldForContent, withheldUnread, type Candidate, type LeftOut } from './withhold.ts';

export interface Draft {
  readonly head: string | undefined;
  readonly files: readonly Candidate[];
  /** An index of our own. The user's is only read. */
  readonly indexFile: string;
  /** Where new objects go, if not into the repository. */
  readonly objectsDir?: string;
}

/** Stages HEAD plus those of the files that are safe to commit, and gives their patches. */
export async function prepare(
  checkout: Checkout,
  draft: Draft,
  options: Options,
): Promise<{ patches: FilePatch[]; withheld: LeftOut[] }> {
  const { files } = draft;
  const withheld = await withheldUnread(checkout, files, options);
  const staged = files.map(({ path }) => path).filter(outside(withheld));
  if (staged.length === 0) return { patches: [], withheld };
  await stage(checkout, draft, staged);

  const diff = await openGit(checkout, { env: envFor(checkout, draft) }).diff([
    '--cached',
    ...PATCH_FLAGS,
  ]);
  const all = parsePatch(diff);
  const unsafe = await withheldForContent(all);
  const isSafe = outside(unsafe);
  const patches = all.filter(({ path }) => isSafe(path));
  if (unsafe.length > 0 && patches.length > 0)
    await stage(checkout, draft, patches.flatMap(pathsOf));
  return { patches, withheld: [...unsafe, ...withheld] };
}

export function pathsOf({ path, from }: FilePatch): string[] {
  return from === undefined ? [path] : [from, path];
}

async function stage(checkout: Checkout, draft: Draft, paths: readonly string[]): Promise<void> {
  const { head, indexFile } = draft;
  const env = envFor(checkout, draft);
  makePrivateDir(draft.objectsDir ?? dirname(indexFile));
  rmSync(indexFile, { force: true });
  // A copy knows the sparse checkout and the files' times. Its own time tells git which of those to doubt.
  const usersIndex = join(checkout.gitDir, 'index');
  if (existsSync(usersIndex)) cpSync(usersIndex, indexFile, { preserveTimestamps: true });
  await openGit(checkout, { env }).raw('read-tree', ...(head ? ['--reset', head] : ['--empty']));
  const input = paths.map((path) => `${path}\0`).join('');
  await openGit(checkout, { env, input }).raw(
    'update-index',
    '--add',
    '--remove',
    '--replace',
    '--verbose',
    '-z',
    '--stdin',
  );
}

function envFor({ commonDir }: Checkout, { indexFile, objectsDir }: Draft): NodeJS.ProcessEnv {
  const elsewhere = {
    GIT_OBJECT_DIRECTORY: objectsDir,
    GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(join(commonDir, 'objects')),
  };
  return { GIT_INDEX_FILE: indexFile, ...(objectsDir !== undefined && elsewhere) };
}

function outside(leftOut: readonly LeftOut[]): (path: string) => boolean {
  const paths = new Set(leftOut.map(({ path }) => path));
  return (path) => !paths.has(path);
}
