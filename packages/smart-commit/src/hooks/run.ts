import { appendFileSync, cpSync, existsSync, lstatSync, readdirSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { attempt, generatedKind } from '@hooks/core';
import {
  git,
  gitOrThrow,
  realPathOf,
  withPrivateCheckout,
  type Checkout,
  type RunResult,
} from '@hooks/repo';
import { lastWords } from '../last-words.ts';
import type { Job } from '../job.ts';
import { huskyFolderOf, type GitHooks, type HookName } from './find.ts';

export interface Refusal {
  readonly hook: HookName;
  readonly ending: RunResult['ending'];
  readonly output: string;
}

export interface HookRunner {
  /** The private checkout. */
  readonly root: string;
  /** The user's ignored paths that it has copies of. */
  readonly copied: readonly string[];
  /** Runs a hook, if there is one, as git would. */
  readonly run: (name: HookName, args?: string[], input?: string) => Promise<Refusal | undefined>;
}

const TIMEOUT_SECONDS = 420;
const BY_PRODUCT = /\.(?:pyc|o|class|log|tsbuildinfo|eslintcache|DS_Store)$/;
const HOOK_SETTINGS =
  /^\.?(?:pre-commit-config|prek|lefthook|lint-?staged|commitlint|husky|simple-git-hooks|overcommit|gitlint)/;
/** Git's own shell starts the hook, so that it works on Windows and with no `#!` line. */
const BY_SHELL = ['-c', 'alias.run-hook=!unset GIT_CONFIG_PARAMETERS; exec', 'run-hook'];

/** Gives `work` a private checkout in which the repository's hooks are set up. */
export function withHooks<Result>(
  { checkout, context }: Job,
  hooks: GitHooks,
  state: { commit: string | undefined; tree?: string },
  work: (runner: HookRunner) => Promise<Result>,
): Promise<Result> {
  const { signal } = context;
  const plan = { ...state, purpose: 'commit', signal, link: mayBeNeeded };
  return withPrivateCheckout(checkout, plan, async ({ root, copied, env: privateEnv }) => {
    const dir = bringHooks(checkout, hooks.dir, root);
    const author = (await gitOrThrow(checkout.root, ['var', 'GIT_AUTHOR_IDENT'])).stdout;
    const [, name, email, date] = /^(.*) <(.*)> (.*)/.exec(author) ?? [];
    const forCommit = {
      GIT_AUTHOR_NAME: name,
      GIT_AUTHOR_EMAIL: email,
      GIT_AUTHOR_DATE: `@${date}`,
      GIT_EDITOR: ':',
      GIT_INDEX_FILE: '.git/index',
    };
    const run: HookRunner['run'] = async (hook, args = [], input) => {
      if (!hooks.present.has(hook)) return undefined;
      const command = hooks.configured.has(hook)
        ? byGit(root, dir, hook, input)
        : [...BY_SHELL, join(dir, hook)];
      const result = await git(root, [...command, ...args], {
        env: { ...privateEnv, ...(hook !== 'pre-push' && forCommit) },
        input,
        signal,
        timeoutMs: TIMEOUT_SECONDS * 1000,
        brief: false,
      });
      signal.throwIfAborted();
      if (result.ok) return undefined;
      const output = lastWords(result, TIMEOUT_SECONDS, context, (text) =>
        text.replaceAll(realPathOf(root), checkout.root).replaceAll(root, checkout.root),
      );
      return { hook, ending: result.ending, output };
    };
    return work({ root, copied, run });
  });
}

/** A hook may need any ignored file, such as generated code, but does without caches. */
function mayBeNeeded(path: string): boolean {
  return !BY_PRODUCT.test(path) && !path.split('/').some((name) => generatedKind(name) === 'cache');
}

function byGit(root: string, dir: string, hook: HookName, input: string | undefined): string[] {
  if (input !== undefined) writeFileSync(join(root, '.git/hook-input'), input);
  const stdin = input === undefined ? [] : ['--to-stdin=.git/hook-input'];
  return ['-c', `core.hooksPath=${dir}`, 'hook', 'run', ...stdin, hook, '--'];
}

/**
 * Copies in the hooks and those of their settings that are not committed, and gives their folder. A
 * hook that was run from its place in the live tree could find its way there by its own path.
 */
function bringHooks({ root: live, commonDir }: Checkout, dir: string, root: string): string {
  const standard = join(commonDir, 'hooks');
  const inLive = (path: string): string | undefined =>
    path.startsWith(live + sep) && !path.startsWith(commonDir + sep)
      ? relative(live, path)
      : undefined;
  if (existsSync(standard))
    cpSync(realPathOf(standard), join(root, '.git/hooks'), {
      recursive: true,
      verbatimSymlinks: true,
    });

  const folder = huskyFolderOf(dir) ?? dir;
  const scripts = [folder, dir].flatMap((each) =>
    (attempt(() => readdirSync(each)) ?? []).map((name) => join(each, name)),
  );
  const settings = readdirSync(live).filter((name) => HOOK_SETTINGS.test(name));
  const wanted = [...scripts, ...scripts.map(realPathOf)].flatMap((path) => inLive(path) ?? []);
  for (const path of [...wanted, ...settings]) {
    if (lstatSync(join(root, path), { throwIfNoEntry: false })) continue;
    attempt(() =>
      cpSync(join(live, path), join(root, path), { recursive: true, dereference: true }),
    );
    appendFileSync(join(root, '.git/info/exclude'), `/${path.replaceAll(sep, '/')}\n`);
  }
  if (dir === standard) return join(root, '.git/hooks');
  const inside = inLive(dir);
  return inside === undefined ? dir : join(root, inside);
}
