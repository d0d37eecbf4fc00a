import { runBash, runNode } from './bash/run.ts';
import { launch } from './launch.ts';
import { Budget, checkSize, UnreadableCommand } from './limits.ts';
import { resolvePath } from './path.ts';
import { inSubshell, type Session, type Shell, type Status } from './shell.ts';
import type { Dialect, Invocation, ReadOptions, Word } from './types.ts';
import { word } from './word.ts';

/** Lists, in order, the programs that a command would run. Throws `UnreadableCommand`. */
export async function invocationsIn(command: string, options: ReadOptions): Promise<Invocation[]> {
  const session: Session = {
    options,
    invocations: [],
    budget: new Budget(options.clock),
    fs: options.fs,
    unseenChanges: false,
    doubt: 0,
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

async function runText(text: Word, shell: Shell, dialect: Dialect = 'bash'): Promise<Status> {
  checkSize('the command', text.text.length);
  if (dialect === 'cmd') return (await import('./windows/cmd.ts')).runCmd(text.text, shell);
  if (dialect === 'powershell')
    return (await import('./windows/powershell.ts')).runPowerShell(text.text, shell);
  return runBash(text, shell);
}
