import type { AndOr } from 'unbash';
import { unknownIn, type Output, type Shell, type Status } from '../shell.ts';
import type { Word } from '../types.ts';
import { word } from '../word.ts';
import { inDoubt, merge } from './branches.ts';
import { collect } from './capture.ts';
import type { Node } from './nodes.ts';

/** `a && b || c`. The state follows the path on which each `&&` succeeds, as its author expects. */
export async function runAndOr({ commands, operators }: AndOr, shell: Shell): Promise<Status> {
  const printedBefore = shell.output?.length ?? 0;
  let status: Status = true;
  // Where the shell stays if a `cd` fails. Only what follows `||`, or the whole list, runs there.
  let failedCd: Word | undefined;

  for (const [index, command] of commands.entries()) {
    const runsAfterSuccess = operators[index - 1] !== '||';
    if (shell.halt) break;
    if (status === !runsAfterSuccess) continue;
    if (status === undefined && !runsAfterSuccess) {
      status = await runFallback(command, shell, failedCd, printedBefore);
      failedCd = undefined;
      continue;
    }
    const wasSure = !shell.otherCwd;
    status = await (status === undefined ? runMaybe : shell.session.runNode)(command, shell);
    if (wasSure && shell.otherCwd?.failedCd !== undefined) {
      failedCd ??= shell.otherCwd;
      shell.otherCwd = undefined;
    }
  }
  if (failedCd && failedCd.text !== shell.cwd.text) shell.otherCwd = failedCd;
  return status;
}

/** Reads the right side of an `&&` whose left side may fail, so an `exit` there ends nothing. */
async function runMaybe(node: Node, shell: Shell): Promise<Status> {
  const status = await shell.session.runNode(node, shell);
  shell.halt = undefined;
  return status === false ? false : undefined;
}

/** Reads the right side of an `||` whose left side may fail. */
async function runFallback(
  node: Node,
  shell: Shell,
  failedCd: Word | undefined,
  printedBefore: number,
): Promise<Status> {
  const printed: Output[] = [];
  const fallback = { ...shell, cwd: failedCd ?? shell.cwd, output: shell.output && printed };
  const status = await inDoubt(shell, () => shell.session.runNode(node, fallback));
  if (!fallback.halt) merge(shell, fallback);
  // In `$(git rev-parse --show-toplevel || pwd)`, a left side that prints has not failed.
  const left = shell.output?.slice(printedBefore) ?? [];
  shell.output?.push(async () =>
    (await collect(left)).text || !(await collect(printed)).text ? word('') : unknownIn(shell),
  );
  return fallback.halt || status === true ? true : undefined;
}
