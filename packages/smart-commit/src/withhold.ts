import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { isInToolFolder, isSecretFile, knownSecretsOf } from '@hooks/core';
import {
  gitOrThrow,
  isCompiledProgram,
  secretsIn,
  splitZ,
  type ChangedFile,
  type Checkout,
  type FilePatch,
} from '@hooks/repo';
import type { Job } from './job.ts';

export interface LeftOut {
  readonly path: string;
  readonly reason: string;
  /** Whether it holds the whole commit back. `ifNamed`: where the rest of the commit refers to it. */
  readonly holds: 'always' | 'ifNamed' | 'never';
}

export interface Candidate extends Pick<ChangedFile, 'path' | 'kind'> {
  /** What to commit, if not what is on disk. The content is as it would be in the work tree. */
  readonly version?: { readonly mode: string; readonly content: Uint8Array } | 'none';
}

/** A new file of these types is something that a program wrote or reads, and no part of one. */
const DATA =
  /\.(?:log|out|txt|md|csv|tsv|jsonl|ndjson|har|bin|dat|db|sqlite3?|dump|bak|zip|tar|t?gz|pdf|png|jpe?g|gif|mov|mp4)$/i;
const LOCAL_OPTIONS = /(?:^|\/)\.claude\/[\w-]+\.local\.json$/;
const CONFLICT_MARKER = /^(?:<{7}|>{7})(?: |\r?$)/;
const MAX_TOTAL_MEGABYTES = 200;

/** What a name or a size rules out. Such files never even reach git's object store. */
export async function withheldUnread(
  { checkout, options: { maxFileMegabytes } }: Job,
  files: readonly Candidate[],
): Promise<LeftOut[]> {
  const present = files
    .filter(({ kind }) => kind !== 'deleted')
    .map((file) => {
      const size =
        typeof file.version === 'object'
          ? file.version.content.length
          : (lstatSync(join(checkout.root, file.path), { throwIfNoEntry: false })?.size ?? 0);
      return { ...file, megabytes: size / 2 ** 20 };
    });
  const large = present
    .filter(({ megabytes }) => megabytes > maxFileMegabytes)
    .map(({ path }) => path);
  const inLfs = await storedInLfs(checkout, large);
  let total = 0;
  const withheld = present.flatMap(({ path, kind, megabytes }): LeftOut[] => {
    if (isSecretFile(join(checkout.root, path)))
      return [{ path, reason: 'a secret file', holds: 'never' }];
    if (kind === 'added' && (isInToolFolder(path) || LOCAL_OPTIONS.test(path)))
      return [{ path, reason: 'belongs in .gitignore', holds: 'never' }];
    if (inLfs.has(path)) return [];
    if (kind === 'added' && isCompiledProgram(join(checkout.root, path)))
      return [{ path, reason: 'a compiled program', holds: 'never' }];
    if (megabytes > maxFileMegabytes) {
      const holds = kind === 'added' ? 'ifNamed' : 'always';
      return [{ path, reason: `over ${maxFileMegabytes} MB`, holds }];
    }
    total += megabytes;
    return [];
  });
  if (total > MAX_TOTAL_MEGABYTES)
    throw new Error(
      `the changed files hold over ${MAX_TOTAL_MEGABYTES} MB. Commit or ignore them yourself.`,
    );
  return withheld;
}

async function storedInLfs(checkout: Checkout, paths: readonly string[]): Promise<Set<string>> {
  if (paths.length === 0) return new Set();
  const input = paths.map((path) => `${path}\0`).join('');
  const fields = splitZ(
    (await gitOrThrow(checkout.root, ['check-attr', '-z', '--stdin', 'filter'], { input })).stdout,
  );
  return new Set(paths.filter((_, index) => fields[index * 3 + 2] === 'lfs'));
}

export async function withheldForContent(
  { checkout: { root }, context }: Job,
  patches: readonly FilePatch[],
): Promise<LeftOut[]> {
  const found = await secretsIn(patches, { known: knownSecretsOf(context), root });
  const secrets = new Map(found.map((finding) => [finding.path, finding]));
  return patches.flatMap(({ path, kind, added }): LeftOut[] => {
    const secret = secrets.get(path);
    if (secret && secret.line === undefined) return [{ path, reason: secret.what, holds: 'never' }];
    const marker = added.find(({ text }) => CONFLICT_MARKER.test(text));
    const fault = secret ?? (marker && { what: 'a conflict marker', line: marker.line });
    if (!fault) return [];
    const holds = kind === 'added' && DATA.test(path) ? 'ifNamed' : 'always';
    return [{ path, reason: `${fault.what} on line ${fault.line}`, holds }];
  });
}
