import { basename, dirname, join } from 'node:path';
import { DAY_MS, hashOf, pruneOld, removeTree, stateDir, withLock } from '@hooks/core';
import type { Checkout } from '../git/checkout.ts';
import { gitOrThrow, QUIET_GIT_ENV } from '../git/run.ts';
import { gitStatus } from '../git/status.ts';
import { writeGitDir } from './git-dir.ts';
import { copyIn } from './copies.ts';
import { exclude, isDependency, linkIn, linkSubmodules } from './links.ts';
import { linksBack } from './links-back.ts';
import { nonFolderAbove, writeOverlay, type FileVersion } from './overlay.ts';
import { redirectPackages } from './redirect.ts';

export interface PrivateCheckoutPlan {
  /** A word such as `test`. Each has a checkout of its own, which one job uses at a time. */
  readonly purpose: string;
  /** HEAD's full hash there. Undefined before the first commit. */
  readonly commit: string | undefined;
  /** What is checked out and staged, if not the commit's own tree. */
  readonly tree?: string;
  /** Written over that, and staged. */
  readonly files?: readonly FileVersion[];
  /**
   * Which ignored paths are brought in: `isDependency` by default. Dependencies and what is too large
   * to copy are linked, and programs can write through a link.
   */
  readonly link?: (path: string) => boolean;
  readonly signal?: AbortSignal;
}

export interface PrivateCheckout {
  readonly root: string;
  /** To add to the environment of whatever runs there. */
  readonly env: NodeJS.ProcessEnv;
  /** Ignored paths of the live tree that were copied in. */
  readonly copied: readonly string[];
  /** Those that were neither copied nor linked, such as `dist` and `.env`. */
  readonly missing: readonly string[];
  /** The live tree's folders that a program here can still load code from. Its root is `''`. */
  readonly linksBack: () => string[];
  /** Makes the links in node_modules to these of those folders lead to this checkout's own. */
  readonly redirect: (packages: ReadonlySet<string>) => void;
}

const TERMS = { waitMs: 600_000, holdMs: 3_600_000, busy: 'the private checkout is still in use.' };
const CHECKOUT_MS = 300_000;

/** These would install into the linked folders, and point the user's own at this checkout. */
const NO_INSTALLS = {
  UV_NO_SYNC: '1',
  npm_config_verify_deps_before_run: 'false',
  pnpm_config_verify_deps_before_run: 'false',
};

/** Runs `work` in a checkout outside the user's folder, which holds exactly what the plan says. */
export function withPrivateCheckout<Result>(
  live: Checkout,
  plan: PrivateCheckoutPlan,
  work: (checkout: PrivateCheckout) => Promise<Result>,
): Promise<Result> {
  const { purpose, signal, link = isDependency } = plan;
  const folder = stateDir('checkouts', `${hashOf(live.gitDir)}-${purpose}`);
  const root = join(folder, 'tree', basename(live.root));
  return withLock(folder, { ...TERMS, signal }, async () => {
    pruneOld(dirname(folder), 14 * DAY_MS);
    let copied: string[] = [];
    try {
      const [entries] = await Promise.all([
        gitStatus(live.root, { ignored: true, signal }),
        reset(live, root, plan).catch(async () => {
          // The last program to run here may have left it in any state.
          signal?.throwIfAborted();
          await process
            .getBuiltinModule('node:fs/promises')
            .rm(root, { recursive: true, force: true });
          await reset(live, root, plan);
        }),
      ]);
      if (!entries) throw new Error(`git status failed in ${live.root}`);
      const ignored = entries
        .filter(({ code }) => code === '!!')
        .map(({ path }) => path.replace(/\/$/, ''));
      const wanted = ignored.filter(link);
      copied = copyIn(
        live.root,
        root,
        wanted.filter((path) => !isDependency(path)),
      );
      exclude(root, copied);
      const linked = linkIn(live.root, root, wanted);
      const submodules = await linkSubmodules(live.root, root);
      return await work({
        root,
        env: { ...QUIET_GIT_ENV, ...NO_INSTALLS, PWD: undefined },
        copied,
        missing: ignored.filter((path) => !link(path)),
        linksBack: () => [...linksBack(live.root, linked), ...submodules],
        redirect(packages) {
          for (const path of packages.size > 0 ? linked : []) {
            if (basename(path) === 'node_modules')
              redirectPackages(path, packages, [root, live.root]);
          }
        },
      });
    } finally {
      // Settings and ignored files can hold credentials.
      for (const path of ['.git/config', ...copied]) {
        if (!nonFolderAbove(root, path)) removeTree(join(root, path));
      }
    }
  });
}

/** The index is kept between uses, so git writes only the files that differ. */
async function reset(live: Checkout, root: string, plan: PrivateCheckoutPlan): Promise<void> {
  const { commit, tree = commit, files = [], signal } = plan;
  await writeGitDir(live, root, commit);
  // Named outright, so that git can never take a repository further up for this one.
  const env = { GIT_DIR: join(root, '.git'), GIT_WORK_TREE: root };
  const run = (args: readonly string[], input?: string): Promise<unknown> =>
    gitOrThrow(root, args, { env, input, signal, timeoutMs: CHECKOUT_MS });
  await run(['read-tree', ...(tree ? ['--reset', '-u', tree] : ['--empty'])]);
  await run(['clean', '-ffdxq']);
  if (files.length === 0) return;
  writeOverlay(root, files);
  const paths = files.map(({ path }) => `${path}\0`).join('');
  await run(['update-index', '--add', '--remove', '--replace', '-z', '--stdin'], paths);
}
