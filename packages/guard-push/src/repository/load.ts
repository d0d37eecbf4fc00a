import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  defaultBranches,
  gitOrThrow,
  gitOutput,
  linesFromEnd,
  linesOf,
  splitZ,
  type Checkout,
} from '@hooks/repo';
import { Config } from './config.ts';
import { branchOf, type Store, type Tip } from './repository.ts';

export const MAX_MEGABYTES = 64;

/** Reads a repository's refs and settings. No remote is contacted. */
export async function loadStore(checkout: Checkout): Promise<Store> {
  const [listing, settings, defaults] = await Promise.all([
    outputIn(checkout.root, ['for-each-ref', '--format=%(refname) %(objectname)']),
    outputIn(checkout.root, ['config', '--list', '-z']),
    defaultBranches(checkout),
  ]);
  const refs = new Map<string, Tip>();
  for (const [, ref = '', commit = ''] of listing.matchAll(/^(.+) (\w+)$/gm)) {
    refs.set(ref, { commits: [commit], drafts: [] });
  }
  return { folder: checkout.root, refs, config: configOf(settings), defaults };
}

/** A repository that is not on this disk, or not yet. It has the user's settings alone. */
export async function emptyStore(defaults: readonly string[] = []): Promise<Store> {
  const settings = await gitOutput(tmpdir(), ['config', '--global', '--includes', '--list', '-z']);
  return { folder: undefined, refs: new Map(), config: configOf(settings ?? ''), defaults };
}

export function bareAt(folder: string): Checkout | undefined {
  const isBare = ['HEAD', 'objects', 'refs'].every((name) => existsSync(join(folder, name)));
  return isBare ? { root: folder, gitDir: folder, commonDir: folder } : undefined;
}

export function previousBranchOf({ gitDir }: Checkout): string | undefined {
  const [last] = linesFromEnd(join(gitDir, 'logs/HEAD'), { containing: ['\tcheckout: moving '] });
  return last?.match(/moving from (\S+)/)?.[1];
}

export function rebasedBranchOf({ gitDir }: Checkout): string | undefined {
  const [ref = ''] = ['rebase-merge', 'rebase-apply'].flatMap((folder) => [
    ...linesOf(join(gitDir, folder, 'head-name')),
  ]);
  return branchOf(ref);
}

/** Git's whole output. A failure is thrown, so that the guard asks and names it. */
export async function outputIn(folder: string, args: readonly string[]): Promise<string> {
  return (await gitOrThrow(folder, args, { maxBytes: MAX_MEGABYTES * 2 ** 20 })).stdout;
}

function configOf(listing: string): Config {
  return new Config(Config.parse(splitZ(listing), '\n'));
}
