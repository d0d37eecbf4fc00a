import type { Case, CompoundCommand, Coproc, Elif, Function, If, Redirected } from 'unbash';
import { inSubshell, type Shell, type Status } from '../shell.ts';
import { evaluate } from './arithmetic.ts';
import { runEither } from './branches.ts';
import { evaluateTest } from './conditions.ts';
import { runRedirected } from './functions.ts';
import { runFor, runWhile } from './loops.ts';
import { matcher } from './pattern.ts';
import { redirect } from './redirect.ts';
import { expandPattern, expandQuoted, expandText } from './substitute.ts';

export async function runCompound(
  node: CompoundCommand | Redirected | Function | Coproc,
  shell: Shell,
): Promise<Status> {
  const { session } = shell;
  session.budget.step(shell.inScript);
  shell.expanding = node.type === 'For' ? 'for' : undefined;
  switch (node.type) {
    case 'BraceGroup':
      return session.runNode(node.body, shell);
    case 'Subshell':
    case 'Coproc':
      return inSubshell(shell, {}, (subshell) => session.runNode(node.body, subshell));
    case 'Redirected':
      return runRedirected(node.command, await redirect(node.redirects, shell), shell);
    case 'Function':
      shell.functions = new Map(shell.functions).set(node.name.value, node.body);
      return true;
    case 'If':
      return runIf([node, ...node.elif], node.else, shell);
    case 'Case':
      return runCase(node, shell);
    case 'For':
    case 'Select':
      return runFor(node, shell);
    case 'While':
    case 'ArithmeticFor':
      return runWhile(node, shell);
    case 'TestCommand':
      return evaluateTest(node.expression, shell);
    case 'ArithmeticCommand': {
      const value = await evaluate(node.expression, shell, expandQuoted);
      return value === undefined ? undefined : value !== 0;
    }
  }
}

async function runIf(
  [first, ...rest]: readonly (If | Elif)[],
  otherwise: If['else'],
  shell: Shell,
): Promise<Status> {
  const { session, otherCwd } = shell;
  if (!first) return otherwise ? session.runNode(otherwise, shell) : true;
  const status = await session.runNode(first.clause, shell);
  if (shell.halt) return status;
  if (status !== undefined)
    return status ? session.runNode(first.then, shell) : runIf(rest, otherwise, shell);

  // In `if cd x` and `if ! cd x`, each branch knows where it is.
  const failed = otherCwd ? undefined : shell.otherCwd;
  const clause = first.clause.commands.at(-1)?.command;
  const negated = clause?.type === 'Pipeline' && clause.prefixes.length > 0;
  const place = (branch: Shell, succeeded: boolean): Shell =>
    Object.assign(branch, failed && { cwd: succeeded ? branch.cwd : failed, otherCwd: undefined });
  return runEither(shell, [
    (branch) => session.runNode(first.then, place(branch, !negated)),
    (branch) => runIf(rest, otherwise, place(branch, negated)),
  ]);
}

async function runCase({ word, items }: Case, shell: Shell): Promise<Status> {
  const subject = (await expandText(word, shell)).value;
  const possible: ((branch: Shell) => Promise<Status>)[] = [];
  for (const [index, item] of items.entries()) {
    const run = async (branch: Shell): Promise<Status> => {
      for (const { body, terminator } of items.slice(index)) {
        const status = await shell.session.runNode(body, branch);
        if (terminator !== ';&' && terminator !== ';;&') return status;
      }
      return undefined;
    };
    for (const node of item.pattern) {
      const pattern = (await expandPattern(node, shell)).value;
      if (
        pattern === '*' ||
        (pattern !== undefined && subject !== undefined && matcher(pattern)(subject))
      ) {
        return possible.length > 0 ? runEither(shell, [...possible, run]) : run(shell);
      }
      if ((pattern === undefined || subject === undefined) && !possible.includes(run))
        possible.push(run);
    }
  }
  return runEither(shell, [...possible, () => Promise.resolve()]);
}
