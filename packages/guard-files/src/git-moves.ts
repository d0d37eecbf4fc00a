import { ask, type AnswerOf } from '@hooks/core';
import { gitOutput, gitStatus } from '@hooks/repo';
import { isGit, type GitOperation } from '@hooks/shell';
import { disk } from '@hooks/shell/node';

/** The manifest of each pack that is installed in the project. */
const PACK = /\.claude\/hooks\/[^/]+\/pack\.info$/m;
const STAKE = 'which switches the guards off and can block every later command';

/** Asks if a command's git calls would leave the working tree without its installed packs. */
export async function judgeGitMoves(
  calls: readonly GitOperation[],
  project: string,
): Promise<AnswerOf<'beforeBash'>> {
  for (const [at, call] of calls.entries()) {
    const cwd = call.cwd.value;
    if (cwd === undefined) continue;
    const [before, after] = [calls.slice(0, at), calls.slice(at + 1)];
    if (
      !before.some(commits) &&
      !after.some(unstashes) &&
      (await stashesPacks(call, cwd, project))
    ) {
      return ask(
        `This would stash the hook packs in .claude/hooks, as they are not committed, ${STAKE}.\nName the paths to stash, or leave those out: git stash -u -- ':/' ':(top,exclude)*.claude/*'`,
      );
    }
    const ref = calls.some((other) => other !== call && moves(other))
      ? undefined
      : await refWithoutPacks(call, cwd, project);
    if (ref !== undefined) {
      return ask(
        `${ref} does not have the hook packs in .claude/hooks. Going there removes them, ${STAKE}.\nUse \`git worktree add\` to work on it beside this checkout, or leave this to the user.`,
      );
    }
  }
  return undefined;
}

const commits = (call: GitOperation): boolean => isGit(call, 'commit');
const moves = (call: GitOperation): boolean =>
  isGit(call, 'switch', 'checkout', 'pull', 'merge', 'rebase');
const unstashes = (call: GitOperation): boolean => isGit(call, 'stash pop', 'stash apply');

/** A worktree or a clone elsewhere has packs too, but they are not the ones that run. */
async function isSameCheckout(cwd: string, project: string): Promise<boolean> {
  const rootOf = (dir: string): Promise<string | undefined> =>
    gitOutput(dir, ['rev-parse', '--show-toplevel']);
  return cwd === project || (await rootOf(cwd)) === (await rootOf(project));
}

async function stashesPacks(call: GitOperation, cwd: string, project: string): Promise<boolean> {
  if (!isGit(call, 'stash push', 'stash save') || call.has('keep-index', 'patch')) return false;
  const named = call.name === 'stash push' ? call.operands.map(({ text }) => text) : [];
  const hooks = `${project}/.claude/hooks`;
  const status = await gitStatus(cwd, {
    pathspecs: named.length > 0 ? named : [`:(literal)${hooks}`],
    untracked: call.has('include-untracked', 'all') ? 'all' : 'no',
    ignored: call.has('all'),
  });
  // An ignored folder is listed as one entry.
  const holdsPack = (path: string): boolean =>
    PACK.test(path) || /(?:^|\/)\.claude\/(?:hooks\/(?:[^/]+\/)?)?$/.test(path);
  const isTaken = status?.some(({ code, path }) => /^[A?!]/.test(code) && holdsPack(path));
  return isTaken === true && hasPacks(hooks) && isSameCheckout(cwd, project);
}

const hasPacks = (hooks: string): boolean =>
  disk.list(hooks)?.some(({ name }) => disk.stat(`${hooks}/${name}/pack.info`)) === true;

async function refWithoutPacks(
  call: GitOperation,
  cwd: string,
  project: string,
): Promise<string | undefined> {
  if (!isGit(call, 'switch', 'checkout')) return undefined;
  const { operands, beforeDashes } = call;
  const ref = operands[0]?.value;
  if (ref === undefined || operands.length > 1 || beforeDashes === 0) return undefined;
  const listing = (commit: string): Promise<string | undefined> =>
    gitOutput(project, ['ls-tree', '-r', '--name-only', commit, '--', '.claude/hooks']);
  if (!PACK.test((await listing('HEAD')) ?? '')) return undefined;
  const there = (await listing(ref === '-' ? '@{-1}' : ref)) ?? (await listing(`origin/${ref}`));
  if (there === undefined || PACK.test(there) || !(await isSameCheckout(cwd, project)))
    return undefined;
  return ref === '-' ? 'The previous branch' : ref;
}
