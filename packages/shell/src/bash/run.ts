import { parse, type AndOr, type ParsedScript, type Pipeline, type Statement } from 'unbash';
import { deeper, UnreadableCommand } from '../limits.ts';
import { inSubshell, not, type Output, type Shell, type Status } from '../shell.ts';
import type { Input, Word } from '../types.ts';
import { collect } from './capture.ts';
import { runCommand } from './command.ts';
import type { Node } from './nodes.ts';

/** `*(N)` and `*(/)` parse as bash's extended globs, but whoever types them means zsh's qualifiers. */
const QUALIFIED_STAR = /\*\([./@ND]+\)(?![^\s;&|)])/g;

export async function runBash(given: Word, shell: Shell): Promise<Status> {
  const text = given.text.replaceAll('\r\n', '\n').replace(QUALIFIED_STAR, '*');
  const script = parse(text);
  const mayBeZsh = script.errors?.length && !shell.inScript;
  return runNode(mayBeZsh ? (await import('./zsh.ts')).parseAsZsh(text, script) : script, shell);
}

export async function runNode(node: Node, shell: Shell): Promise<Status> {
  const { depth } = shell;
  shell.depth = deeper(depth);
  shell.status = await dispatch(node, shell);
  shell.depth = depth;
  return shell.status;
}

async function dispatch(node: Node, shell: Shell): Promise<Status> {
  switch (node.type) {
    case 'Script':
      return runList(statementsOf(node, shell), shell);
    case 'CompoundList':
      return runList(node.commands, shell);
    case 'AndOr':
      return runAndOr(node, shell);
    case 'Pipeline':
      return runPipeline(node, shell);
    case 'Command':
      return runCommand(node, shell);
    default:
      return (await import('./compound.ts')).runCompound(node, shell);
  }
}

function statementsOf({ commands, errors }: ParsedScript, shell: Shell): readonly Statement[] {
  const error = errors?.[0];
  if (!error) return commands;
  // Bash runs a file up to its first fault.
  if (shell.inScript) return commands.filter(({ end }) => end < error.pos);
  throw new UnreadableCommand(`the command does not parse: ${error.message.slice(0, 80)}`);
}

async function runList(statements: readonly Statement[], shell: Shell): Promise<Status> {
  let status: Status = true;
  for (const { command, background } of statements) {
    if (shell.halt) break;
    const { otherCwd } = shell;
    status = await runNode(command, background ? { ...shell } : shell);
    // Under `set -e`, nothing runs after a `cd` that failed.
    if (command.type === 'Command' && shell.options.includes('errexit') && !otherCwd) {
      shell.otherCwd = undefined;
    }
  }
  return status;
}

/** The state follows the path on which each `&&` succeeds, as its author expects. */
async function runAndOr({ commands, operators }: AndOr, shell: Shell): Promise<Status> {
  let status: Status = true;
  let failedCd: Word | undefined;
  const printedBefore = shell.output?.length ?? 0;
  for (const [index, command] of commands.entries()) {
    if (shell.halt) break;
    const { otherCwd } = shell;
    if (operators[index - 1] !== '||') {
      if (status === false) continue;
      const next = await runNode(command, shell);
      if (status === undefined) shell.halt = undefined;
      status = status === undefined && next !== false ? undefined : next;
    } else if (status === false) {
      status = await runNode(command, shell);
    } else if (status === undefined) {
      const { runFallback } = await import('./branches.ts');
      status = await runFallback(command, shell, failedCd, printedBefore);
      failedCd = undefined;
      continue;
    }
    if (shell.otherCwd !== otherCwd && shell.otherCwd?.failedCd !== undefined && !otherCwd) {
      failedCd ??= shell.otherCwd;
      shell.otherCwd = undefined;
    }
  }
  if (failedCd && failedCd.text !== shell.cwd.text) shell.otherCwd = failedCd;
  return status;
}

async function runPipeline({ commands, prefixes }: Pipeline, shell: Shell): Promise<Status> {
  let status: Status;
  let input: Input | undefined = shell.input;
  for (const command of commands) {
    const printed: Output[] = [];
    const output = command === commands.at(-1) ? shell.output : printed;
    status = await (commands.length === 1
      ? runNode(command, shell)
      : inSubshell(shell, { input, output }, (stage) => runNode(command, stage)));
    input = { kind: 'pipe', from: shell.session.invocations.at(-1), read: () => collect(printed) };
  }
  const negated = prefixes.filter(({ type }) => type === 'Negation').length % 2 === 1;
  return negated ? not(status) : status;
}
