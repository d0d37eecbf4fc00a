import { runBash, runNode } from './bash/run.ts';
import { launch } from './launch.ts';
import { Budget, checkSize, UnreadableCommand } from './limits.ts';
import { resolvePath } from './path.ts';
import { inSubshell, type Session, type Shell, type Status } from './shell.ts';
import type { Dialect, FileInfo, FileSystem, Invocation, ReadOptions, Word } from './types.ts';
import { word } from './word.ts';

/** Lists, in order, the programs that a command would run. Throws `UnreadableCommand`. */
export async function invocationsIn(command: string, given: ReadOptions): Promise<Invocation[]> {
  const options = { ...given, fs: remembering(given.fs) };
  const session: Session = {
    options,
    invocations: [],
    budget: new Budget(options.clock),
    fs: options.fs,
    unseenChanges: false,
    uncertainBranches: 0,
    returns: 0,
    runText,
    runNode,
    launch,
  };
  const shell: Shell = {
    session,
    via: [],
    elsewhere: false,
    inherited: options.env,
    inScript: false,
    cwd: word(resolvePath('/', options.cwd)),
    pushed: [],
    variables: new Map(),
    functions: new Map(),
    calling: [],
    parameters: [word('bash')],
    options: [],
    traps: [],
    depth: 0,
  };
  try {
    await inSubshell(shell, {}, (top) => runText(word(command), top, options.dialect));
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new UnreadableCommand(`the command is too large or nested too deeply (${error.message})`);
  }
  return session.invocations;
}

/** The reader and each guard ask about the same paths, and a glob may pick tens of thousands. */
function remembering(fs: FileSystem): FileSystem {
  const stats = new Map<string, FileInfo | undefined>();
  return {
    stat(path) {
      if (!stats.has(path)) stats.set(path, fs.stat(path));
      return stats.get(path);
    },
    list: (directory) => fs.list(directory),
    readLink: (path) => fs.readLink(path),
    read: (path) => fs.read(path),
    spelling: (path) => fs.spelling(path),
  };
}

async function runText(text: Word, shell: Shell, dialect: Dialect = 'bash'): Promise<Status> {
  checkSize('the command', text.text.length);
  if (dialect === 'cmd') return (await import('./windows/cmd.ts')).runCmd(text.text, shell);
  if (dialect === 'powershell')
    return (await import('./windows/powershell.ts')).runPowerShell(text.text, shell);
  if (dialect === 'zsh') shell.options = [...shell.options, 'zsh'];
  return runBash(text, shell);
}
