import type { Session } from '../shell.ts';
import type { Invocation, Word, Wrapped } from '../types.ts';
import { among, word } from '../word.ts';
import { gitCall } from './call.ts';
import { gitOperation, isGit } from './operation.ts';

/** An alias cannot take the name of one of git's commands, so these need no look-up. */
const COMMANDS =
  'add am apply archive bisect blame branch bundle cat-file check-attr check-ignore checkout cherry cherry-pick clean clone commit config count-objects describe diff diff-files diff-index diff-tree fetch for-each-ref format-patch fsck gc grep hash-object help init lfs log ls-files ls-remote ls-tree merge merge-base merge-tree mv name-rev notes pull push range-diff rebase reflog remote reset restore rev-list rev-parse revert rm shortlog show show-ref sparse-checkout stage stash status submodule subtree switch symbolic-ref tag update-index update-ref version worktree';

/** What a git alias, such as `ship = !git commit -a && git push`, would run. */
export async function expandGitAlias(
  invocation: Invocation,
  { invocations, options: { askGit } }: Session,
): Promise<Wrapped | undefined> {
  const call = gitCall(invocation);
  if (call?.cwd.value === undefined || invocation.elsewhere || among(COMMANDS, call.subcommand))
    return undefined;
  const { subcommand, args, cwd, config, gitDir } = call;
  // Git refuses an alias that leads back to itself.
  if (invocation.via.some((via) => gitCall(via.invocation)?.subcommand === subcommand)) {
    return undefined;
  }

  const key = `alias.${subcommand}`;
  const inline = config.findLast(({ text }) => text.startsWith(`${key}=`));
  const place = gitDir?.value === undefined ? [] : ['--git-dir', gitDir.value];
  const alias =
    inline?.text.slice(key.length + 1) ??
    setIn(invocations, key) ??
    (await askGit?.(cwd.text, [...place, 'config', key]))?.replace(/\n$/, '');
  if (!alias) return undefined;

  if (!alias.startsWith('!')) {
    const globalFlags = invocation.args.slice(0, -args.length - 1);
    return { command: [invocation.name, ...globalFlags, ...wordsOf(alias), ...args] };
  }
  const top = (await askGit?.(cwd.text, ['rev-parse', '--show-toplevel']))?.replace(/\n$/, '');
  const script = alias.slice(1) + (args.length > 0 ? ' "$@"' : '');
  return {
    command: [...['sh', '-c', script, subcommand].map((text) => word(text)), ...args],
    cwd: top === undefined ? cwd : word(top),
  };
}

/** The value that a `git config` earlier in the command gives a key. */
function setIn(invocations: readonly Invocation[], key: string): string | undefined {
  const values = invocations.map(gitOperation).flatMap((git) => {
    const words = isGit(git, 'config') ? git.operands.map(({ text }) => text) : [];
    return words.at(-2) === key ? words.slice(-1) : [];
  });
  return values.at(-1);
}

/** Git splits a plain alias itself. It knows quotes and backslashes, and no other shell syntax. */
function wordsOf(alias: string): Word[] {
  const words = alias.match(/(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^\s'"\\])+/gs) ?? [];
  return words.map((text) => word(text.replace(/\\(.)|['"]/gs, '$1')));
}
