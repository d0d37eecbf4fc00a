import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { isSecretFile } from '@hooks/core';
import { secretsIn, splitZ, type ChangedFile, type Checkout, type FilePatch } from '@hooks/repo';
import { openGit } from './git.ts';
import type { Options } from './options.ts';

export interface LeftOut {
  readonly path: string;
  readonly reason: string;
}

export type Candidate = Pick<ChangedFile, 'path' | 'kind'>;

const NOT_SOURCE =
  /(?:^|\/)(?:node_modules|\.venv|__pycache__|\.pytest_cache)\/|(?:^|\/)\.claude\/[\w-]+\.local\.json$/;
const CONFLICT_MARKER = /^(?:<{7}|>{7})(?: |\r?$)/;
const MAX_TOTAL_MEGABYTES = 200;

/** What a name or a size rules out. Such files never even reach git's object store. */
export async function withheldUnread(
  checkout: Checkout,
  files: readonly Candidate[],
  { maxFileMegabytes }: Options,
): Promise<LeftOut[]> {
  const present = files
    .filter(({ kind }) => kind !== 'deleted')
    .map((file) => {
      const size = lstatSync(join(checkout.root, file.path), { throwIfNoEntry: false })?.size ?? 0;
      return { ...file, megabytes: size / 2 ** 20 };
    });
  const large = present
    .filter(({ megabytes }) => megabytes > maxFileMegabytes)
    .map(({ path }) => path);
  const inLfs = await storedInLfs(checkout, large);
  let total = 0;
  const reasonFor = ({ path, kind, megabytes }: (typeof present)[number]): string | undefined => {
    if (isSecretFile(path)) return 'a secret file';
    if (kind === 'added' && NOT_SOURCE.test(path)) return 'belongs in .gitignore';
    if (inLfs.has(path)) return undefined;
    if (megabytes > maxFileMegabytes) return `over ${maxFileMegabytes} MB`;
    total += megabytes;
    return undefined;
  };
  const withheld = present.flatMap((file) => {
    const reason = reasonFor(file);
    return reason === undefined ? [] : [{ path: file.path, reason }];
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
    await openGit(checkout, { input }).raw('check-attr', '-z', '--stdin', 'filter'),
  );
  return new Set(paths.filter((_, index) => fields[index * 3 + 2] === 'lfs'));
}

export async function withheldForContent(patches: readonly FilePatch[]): Promise<LeftOut[]> {
  const secrets = (await secretsIn(patches)).map(({ path, line, what }) => ({
    path,
    reason: line === undefined ? what : `${what} on line ${line}`,
  }));
  const conflicts = patches.flatMap(({ path, added }) => {
    const marker = added.find(({ text }) => CONFLICT_MARKER.test(text));
    return marker ? [{ path, reason: `a conflict marker on line ${marker.line}` }] : [];
  });
  return [...secrets, ...conflicts];
}
