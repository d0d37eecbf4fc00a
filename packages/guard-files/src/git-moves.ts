import { ask, type AnswerOf } from '@hooks/core';
import { gitOutput } from '@hooks/repo';
import { among, parseFlags, type GitCall } from '@hooks/shell';

/** The manifest of each pack that is installed in the project. */
const PACK = /\.claude\/hooks\/[^/]+\/pack\.info$/m;
const STAKE = 'which switches the guards off and can block every later command';

/** Asks if a command's git calls would leave the working tree without its installed packs. */
export async function judgeGitMoves(
  calls: readonly GitCall[],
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

const commits = ({ subcommand }: GitCall): boolean => subcommand === 'commit';
const moves = ({ subcommand }: GitCall): boolean =>
  among('switch checkout pull merge rebase', subcommand);
const unstashes = ({ subcommand, args }: GitCall): boolean =>
  subcommand === 'stash' && among('pop apply', args[0]?.text ?? '');

/** A worktree or a clone elsewhere has packs too, but they are not the ones that run. */
async function isSameCheckout(cwd: string, project: string): Promise<boolean> {
  const rootOf = (dir: string): Promise<string | undefined> =>
    gitOutput(dir, ['rev-parse', '--show-toplevel']);
  return cwd === project || (await rootOf(cwd)) === (await rootOf(project));
}

async function stashesPacks(call: GitCall, cwd: string, project: string): Promise<boolean> {
  if (call.subcommand !== 'stash') return false;
  const { operands, has, beforeDashes } = parseFlags(call.args, { valued: '-m --message' });
  const words = operands.map(({ text }) => text);
  const verb = beforeDashes === 0 ? undefined : words.shift();
  if (!among('push save', verb ?? 'push') || has('-k --keep-index -p --patch')) return false;
  const listed = await gitOutput(cwd, [
    'status',
    '--porcelain',
    '--no-renames',
    has('-u -a --include-untracked --all') ? '-uall' : '-uno',
    ...(has('-a --all') ? ['--ignored'] : []),
    '--',
    ...(verb !== 'save' && words.length > 0 ? words : [`:(literal)${project}/.claude/hooks`]),
  ]);
  const added = listed?.split('\n').filter((line) => /^[A?!]/.test(line));
  return PACK.test(added?.join('\n').replaceAll('"', '') ?? '') && isSameCheckout(cwd, project);
}

async function refWithoutPacks(
  call: GitCall,
  cwd: string,
  project: string,
): Promise<string | undefined> {
  if (!among('switch checkout', call.subcommand)) return undefined;
  const { operands, beforeDashes } = parseFlags(call.args, { valued: '-b -B -c -C --orphan' });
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
