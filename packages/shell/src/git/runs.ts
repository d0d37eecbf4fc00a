import { parseFlags } from '../flags.ts';
import type { Follower, Inner } from '../follow.ts';
import { child, upFrom } from '../path.ts';
import type { Session } from '../shell.ts';
import type { Invocation } from '../types.ts';
import { among, joinWords, splitQuoted, textsOf, word } from '../word.ts';
import { gitCall, type GitCall } from './call.ts';
import { gitOperation, isGit } from './operation.ts';

/** An alias cannot take the name of one of git's commands, so these need no look-up. */
const COMMANDS =
  'add am apply archive bisect blame branch bundle cat-file check-attr check-ignore checkout cherry cherry-pick clean clone commit config count-objects describe diff diff-files diff-index diff-tree fetch for-each-ref format-patch fsck gc grep hash-object help init lfs log ls-files ls-remote ls-tree merge merge-base merge-tree mv name-rev notes pull push range-diff rebase reflog remote reset restore rev-list rev-parse revert rm shortlog show show-ref sparse-checkout stage stash status submodule subtree switch symbolic-ref tag update-index update-ref version worktree';

/** What an alias, `rebase --exec`, `bisect run` or `submodule foreach` would run. */
export const gitRunner: Follower = (invocation, session) => {
  const call = gitCall(invocation);
  if (!call) return undefined;
  if (!among(COMMANDS, call.subcommand)) return expandAlias(call, invocation, session);
  const commands = commandsOf(call, invocation);
  // Unlike a plain wrapper, git changes files itself.
  session.unseenChanges ||= commands.length > 0;
  return commands.length > 0 ? commands : undefined;
};

function commandsOf({ subcommand, args, cwd }: GitCall, invocation: Invocation): Inner[] {
  const { fs } = invocation;
  const executed = subcommand === 'rebase' && gitOperation(invocation)?.values('exec');
  if (executed) return executed.flatMap((command) => (command ? { command, cwd } : []));
  const [verb, ...rest] = parseFlags(args, { stopAtOperand: true }).operands;
  const { operands } = parseFlags(rest, { stopAtOperand: true });
  if (operands.length === 0) return [];
  if (subcommand === 'bisect' && verb?.text === 'run') return [{ command: operands, cwd }];
  if (subcommand !== 'submodule' || verb?.text !== 'foreach') return [];
  const isCheckedOut = (folder: string): unknown => fs.stat(child(folder, '.git'));
  const top = upFrom(cwd.value).find(isCheckedOut) ?? '/';
  const listed = fs.read(child(top, '.gitmodules'))?.matchAll(/^\s*path\s*=\s*"?(.*?)"?\s*$/gm);
  // Git gives a lone argument to the shell.
  const command = operands.length === 1 ? joinWords(operands) : operands;
  const folders = Array.from(listed ?? [], ([, path = '']) => child(top, path)).filter(
    isCheckedOut,
  );
  return folders.map((folder) => ({ command, cwd: word(folder), injects: true }));
}

async function expandAlias(
  { subcommand, args, cwd, config, gitDir }: GitCall,
  invocation: Invocation,
  { invocations, options }: Session,
): Promise<Inner | undefined> {
  // Git refuses an alias that leads back to itself.
  const isLoop = invocation.via.some((via) => gitCall(via.invocation)?.subcommand === subcommand);
  if (cwd.value === undefined || invocation.elsewhere || isLoop) return undefined;
  const ask = async (...question: string[]): Promise<string | undefined> =>
    (await options.askGit?.(cwd.text, question))?.replace(/\n$/, '');

  const key = `alias.${subcommand}`;
  const inline = config.findLast(({ text }) => text.startsWith(`${key}=`));
  const setEarlier = invocations
    .map(gitOperation)
    .map((git) => (isGit(git, 'config') ? textsOf(git.operands) : []))
    .findLast((texts) => texts.at(-2) === key);
  const place = gitDir?.value === undefined ? [] : ['--git-dir', gitDir.value];
  const alias =
    inline?.text.slice(key.length + 1) ??
    setEarlier?.at(-1) ??
    (await ask(...place, 'config', key));
  if (!alias) return undefined;

  if (!alias.startsWith('!')) {
    const globalFlags = invocation.args.slice(0, -args.length - 1);
    return { command: [invocation.name, ...globalFlags, ...splitQuoted(word(alias)), ...args] };
  }
  const script = alias.slice(1) + (args.length > 0 ? ' "$@"' : '');
  const command = [...['sh', '-c', script, subcommand].map((text) => word(text)), ...args];
  return { command, cwd: word((await ask('rev-parse', '--show-toplevel')) ?? cwd.text) };
}
