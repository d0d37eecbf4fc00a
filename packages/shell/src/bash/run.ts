import { parse, type ParsedScript, type Pipeline, type Statement } from 'unbash';
import { deeper, MalformedCommand } from '../limits.ts';
import { inSubshell, isZsh, not, type Output, type Shell, type Status } from '../shell.ts';
import type { Input, Word } from '../types.ts';
import { runAndOr } from './and-or.ts';
import { collect } from './capture.ts';
import { runCommand } from './command.ts';
import { runCompound } from './compound.ts';
import { upToFault, type Node } from './nodes.ts';
import { parseAsZsh } from './zsh.ts';

/** `*(N)` and `*(/)` parse as bash's extended globs, but whoever types them means zsh's qualifiers. */
const QUALIFIED_STAR = /\*\([./@ND]+\)(?![^\s;&|)])/g;
/** Zsh's `>! file`, which to bash would write a file named `!`. */
const FORCED_WRITE = /(?<=[\s\d])>!(?=\s)/g;

export async function runBash(given: Word, shell: Shell): Promise<Status> {
  const plain = given.text.replaceAll('\r\n', '\n').replace(QUALIFIED_STAR, '*');
  const text = isZsh(shell) ? plain.replace(FORCED_WRITE, '>|') : plain;
  const script = parse(text);
  const mayBeZsh = script.errors?.length && (isZsh(shell) || !shell.inScript);
  return runNode(mayBeZsh ? parseAsZsh(text, script) : script, shell);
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
      return runCompound(node, shell);
  }
}

function statementsOf(script: ParsedScript, shell: Shell): readonly Statement[] {
  const fault = script.errors?.[0];
  // Bash runs a file up to its first fault.
  const commands = upToFault(script)?.commands ?? [];
  if (fault && !shell.inScript) throw new MalformedCommand(fault.message.slice(0, 80));
  return commands;
}

async function runList(statements: readonly Statement[], shell: Shell): Promise<Status> {
  let status: Status = true;
  for (const { command, background } of statements) {
    if (shell.halt) break;
    const wasSure = !shell.otherCwd;
    status = await runNode(command, background ? { ...shell } : shell);
    // Under `set -e`, nothing runs after a `cd` that failed.
    const stopsOnFailure = command.type === 'Command' && shell.options.includes('errexit');
    if (wasSure && stopsOnFailure) shell.otherCwd = undefined;
  }
  return status;
}

async function runPipeline({ commands, prefixes }: Pipeline, shell: Shell): Promise<Status> {
  let status: Status;
  let input: Input | undefined = shell.input;
  for (const command of commands) {
    const printed: Output[] = [];
    const output = command === commands.at(-1) ? shell.output : printed;
    if (commands.length === 1) status = await runNode(command, shell);
    else if (isZsh(shell) && command === commands.at(-1)) {
      // Zsh runs the last stage itself, so `… | read name` keeps the variable.
      const outer = shell.input;
      shell.input = input;
      status = await runNode(command, shell);
      shell.input = outer;
    } else status = await inSubshell(shell, { input, output }, (stage) => runNode(command, stage));
    input = { kind: 'pipe', from: shell.session.invocations.at(-1), read: () => collect(printed) };
  }
  const negated = prefixes.filter(({ type }) => type === 'Negation').length % 2 === 1;
  return negated ? not(status) : status;
}
