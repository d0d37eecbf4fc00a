import type { ArithmeticFor, For, Select, While } from 'unbash';
import { unknownIn, type Shell, type Status } from '../shell.ts';
import type { Word } from '../types.ts';
import { assign } from '../variables.ts';
import { evaluate } from './arithmetic.ts';
import { runEither } from './branches.ts';
import { expandWord } from './fields.ts';
import { linesRead } from './read-line.ts';
import { expandQuoted } from './substitute.ts';

/** Turns followed of a loop that counts or polls. One that reads its input is followed to the end. */
const MAX_TURNS = 20;

export async function runFor(node: For | Select, shell: Shell): Promise<Status> {
  let items: Word[] = node.wordlist ? [] : shell.parameters.slice(1);
  for (const each of node.wordlist ?? []) items = items.concat(await expandWord(each, shell));
  if (node.type === 'Select') items = [unknownIn(shell, `$${node.name.value}`)];
  for (const item of items) {
    assign(shell, node.name.value, [{ ...item, bulk: item.bulk ?? 'loop' }]);
    if (!(await turn(node, shell))) break;
  }
  return undefined;
}

export async function runWhile(node: While | ArithmeticFor, shell: Shell): Promise<Status> {
  if (node.type === 'ArithmeticFor') await evaluate(node.initialize, shell, expandQuoted);
  for (let turns = 0; turns < MAX_TURNS;) {
    const { variables, parameters } = shell;
    const read = linesRead(shell.input);
    const goesOn = await condition(node, shell);
    if (goesOn === false || shell.halt) break;
    if (goesOn === undefined)
      return runEither(shell, [(branch) => turn(node, branch), () => Promise.resolve()]);
    if (!(await turn(node, shell))) break;
    if (node.type === 'ArithmeticFor') await evaluate(node.update, shell, expandQuoted);
    if (linesRead(shell.input) > read) continue;
    if (shell.variables === variables && shell.parameters === parameters) break;
    turns++;
  }
  return undefined;
}

async function condition(node: While | ArithmeticFor, shell: Shell): Promise<Status> {
  if (node.type === 'ArithmeticFor') {
    const value = node.test ? await evaluate(node.test, shell, expandQuoted) : 1;
    return value === undefined ? undefined : value !== 0;
  }
  const status = await shell.session.runNode(node.clause, shell);
  return status === undefined ? undefined : status === (node.kind === 'while');
}

/** Runs the body once, and says whether the loop goes on. */
async function turn(
  { body }: For | Select | While | ArithmeticFor,
  shell: Shell,
): Promise<boolean> {
  if (shell.halt) return false;
  const { inLoop } = shell;
  shell.inLoop = true;
  await shell.session.runNode(body, shell);
  shell.inLoop = inLoop;
  const halt = shell.halt as Shell['halt'];
  if (halt === 'break' || halt === 'continue') shell.halt = undefined;
  return halt === undefined || halt === 'continue';
}
