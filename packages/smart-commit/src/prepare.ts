import { cpSync, existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { makePrivateDir, removeFile } from '@hooks/core';
import { gitOrThrow, parsePatch, PATCH_FLAGS, type FilePatch } from '@hooks/repo';
import type { Job } from './job.ts';
import { withheldForContent, withheldUnread, type Candidate, type LeftOut } from './withhold.ts';

export interface Draft {
  /** The commit or tree that the files are laid over. Undefined before the first commit. */
  readonly base: string | undefined;
  readonly files: readonly Candidate[];
  /** An index of our own. The user's is only read. */
  readonly indexFile: string;
  /** Where new objects go, if not into the repository. */
  readonly objectsDir?: string;
}

export interface Prepared {
  /** The base with the patches applied. */
  readonly tree: string;
  readonly patches: readonly FilePatch[];
  readonly withheld: readonly LeftOut[];
}

/** Filters such as Git LFS may have much to do. */
const STAGING_MS = 120_000;

/** Stages the base plus those of the files that are safe to commit. */
export async function prepare(job: Job, draft: Draft): Promise<Prepared> {
  const unread = await withheldUnread(job, draft.files);
  const readable = draft.files.filter(outside(unread));
  if (readable.length === 0) return { tree: draft.base ?? '', patches: [], withheld: unread };
  const run = gitFor(job, draft);
  await stage(job, draft, readable);

  const all = parsePatch(
    await run(['diff', '--cached', ...PATCH_FLAGS, ...(draft.base ? [draft.base] : []), '--']),
  );
  const unsafe = await withheldForContent(job, all);
  const patches = all.filter(outside(unsafe));
  if (unsafe.length > 0) {
    const safe = new Set(patches.flatMap(pathsOf));
    const files = readable.filter(({ path }) => safe.has(path));
    await stage(job, draft, files);
  }
  return { tree: await run(['write-tree']), patches, withheld: [...unsafe, ...unread] };
}

function pathsOf({ path, from }: FilePatch): string[] {
  return from === undefined ? [path] : [from, path];
}

async function stage(job: Job, draft: Draft, files: readonly Candidate[]): Promise<void> {
  const { base, indexFile } = draft;
  const run = gitFor(job, draft);
  makePrivateDir(draft.objectsDir ?? dirname(indexFile));
  removeFile(indexFile);
  // A copy knows the sparse checkout and the files' times. Its own time tells git which of those to doubt.
  const usersIndex = join(job.checkout.gitDir, 'index');
  if (existsSync(usersIndex)) cpSync(usersIndex, indexFile, { preserveTimestamps: true });
  await run(['read-tree', ...(base ? ['--reset', base] : ['--empty'])]);

  let [paths, entries] = ['', ''];
  for (const { path, version } of files) {
    if (version === undefined) paths += `${path}\0`;
    else if (version === 'none') entries += `0 ${'0'.repeat(base?.length ?? 40)}\t${path}\0`;
    else {
      const blob = await run(['hash-object', '-w', '--stdin', `--path=${path}`], version.content);
      entries += `${version.mode} ${blob}\t${path}\0`;
    }
  }
  const update = ['update-index', '--add', '--remove', '--replace', '-z'];
  if (paths) await run([...update, '--stdin'], paths);
  if (entries) await run([...update, '--index-info'], entries);
}

function gitFor(
  { checkout, context }: Job,
  { indexFile, objectsDir }: Draft,
): (args: readonly string[], input?: string | Uint8Array) => Promise<string> {
  const elsewhere = {
    GIT_OBJECT_DIRECTORY: objectsDir,
    GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(join(checkout.commonDir, 'objects')),
  };
  const env = { GIT_INDEX_FILE: indexFile, ...(objectsDir !== undefined && elsewhere) };
  const terms = { env, signal: context.signal, timeoutMs: STAGING_MS };
  return async (args, input) =>
    (await gitOrThrow(checkout.root, args, { ...terms, input })).stdout.replace(/\n$/, '');
}

function outside(leftOut: readonly LeftOut[]): (file: { path: string }) => boolean {
  const paths = new Set(leftOut.map(({ path }) => path));
  return ({ path }) => !paths.has(path);
}
