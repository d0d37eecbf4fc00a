import { parseFlags } from '../flags.ts';
import { gitCall } from '../git/call.ts';
import { gitOperation, isGit } from '../git/operation.ts';
import { child, parentOf } from '../path.ts';
import type { Follower, Inner } from '../shell.ts';
import type { FileSystem, Invocation } from '../types.ts';
import { joinWords, word } from '../word.ts';

/** `rebase --exec`, `bisect run` and `submodule foreach`. */
export const gitRunner: Follower = (invocation, session) => {
  const commands = commandsOf(invocation);
  if (commands.length === 0) return undefined;
  // Unlike a plain wrapper, git changes files itself.
  session.unseenChanges = true;
  return commands;
};

function commandsOf(invocation: Invocation): Inner[] {
  const call = gitCall(invocation);
  if (!call) return [];
  const { subcommand, args, cwd } = call;
  const operation = gitOperation(invocation);
  if (isGit(operation, 'rebase'))
    return operation.values('exec').flatMap((command) => (command ? { command, cwd } : []));
  const [verb, ...rest] = parseFlags(args, { stopAtOperand: true }).operands;
  const command = parseFlags(rest, { stopAtOperand: true }).operands;
  if (command.length === 0) return [];
  if (subcommand === 'bisect' && verb?.text === 'run') return [{ command, cwd }];
  if (subcommand !== 'submodule' || verb?.text !== 'foreach') return [];
  return submodulesAround(cwd.value ?? '/', invocation.fs).map((folder) => ({
    // Git gives a lone argument to the shell.
    command: command.length === 1 ? joinWords(command) : command,
    cwd: word(folder),
    injects: true,
  }));
}

/** The folders of the submodules that are checked out. */
function submodulesAround(folder: string, fs: FileSystem): string[] {
  if (!fs.stat(child(folder, '.git')))
    return parentOf(folder) === folder ? [] : submodulesAround(parentOf(folder), fs);
  const listed = fs.read(child(folder, '.gitmodules'))?.matchAll(/^\s*path\s*=\s*"?(.*?)"?\s*$/gm);
  return [...(listed ?? [])]
    .map(([, path = '']) => child(folder, path))
    .filter((path) => fs.stat(child(path, '.git')));
}
