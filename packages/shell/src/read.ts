import { runBash, runNode } from './bash/run.ts';
import { substitute } from './bash/substitute.ts';
import { Overlay } from './files/overlay.ts';
import { launch } from './launch.ts';
import { Budget, checkSize, UnreadableCommand } from './limits.ts';
import { resolvePath } from './path.ts';
import { Shell, type Session, type Status } from './shell.ts';
import type { Dialect, Invocation, ReadOptions, Word } from './types.ts';
import { quote, word } from './word.ts';

/** Commands followed in the startup files, which each call of the Bash tool pays for. */
const STARTUP_STEPS = 300;

/** Lists, in order, the programs that a command would run. Throws `UnreadableCommand`. */
export async function invocationsIn(command: string, options: ReadOptions): Promise<Invocation[]> {
  const shell = newShell(options, new Budget(options.clock));
  try {
    const state = await afterStartup(options);
    await shell.subshell(state, (top) => runText(word(command), top, options.dialect));
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new UnreadableCommand(`the command is too large or nested too deeply (${error.message})`);
  }
  return shell.session.invocations;
}

function newShell(options: ReadOptions, budget: Budget): Shell {
  const session: Session = {
    options,
    invocations: [],
    budget,
    fs: new Overlay(options.fs),
    unseenChanges: false,
    uncertainBranches: 0,
    returns: 0,
    runText,
    runNode,
    launch,
    substitute,
  };
  return new Shell(session, word(resolvePath('/', options.cwd)));
}

/** The variables and options that the startup files leave. What they run is not the command's doing. */
async function afterStartup({ startup = [], ...given }: ReadOptions): Promise<Partial<Shell>> {
  if (startup.length === 0) return {};
  const { cwd, home, env, fs, clock, dialect } = given;
  const shell = newShell({ cwd, home, env, fs }, new Budget(clock, STARTUP_STEPS));
  // A profile tests `$-` for an `i`, and leaves early in a shell that is not interactive.
  shell.set('-', { values: [word('c')] });
  await runText(word(startup.map((file) => `. ${quote(file)}`).join('\n')), shell, dialect);
  const variables = new Map(shell.variables);
  for (const [name, slot] of variables)
    variables.set(name, { ...slot, origin: slot.origin && 'inherited' });
  return { variables, hasUnseenVariables: shell.hasUnseenVariables, options: shell.options };
}

async function runText(text: Word, shell: Shell, dialect: Dialect = 'bash'): Promise<Status> {
  checkSize('the command', text.text.length);
  if (dialect === 'cmd') return (await import('./windows/cmd.ts')).runCmd(text.text, shell);
  if (dialect === 'powershell')
    return (await import('./windows/powershell.ts')).runPowerShell(text.text, shell);
  if (dialect === 'zsh') shell.options = [...shell.options, 'zsh'];
  return runBash(text.text, shell);
}
