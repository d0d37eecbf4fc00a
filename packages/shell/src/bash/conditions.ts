import type { TestExpression } from 'unbash';
import { kindAt, pathFrom } from '../path.ts';
import { filesOf, not, unknownIn, type Shell, type Status } from '../shell.ts';
import type { FileKind, Word } from '../types.ts';
import { assign } from '../variables.ts';
import { among, entryOf } from '../word.ts';
import { matcher } from './pattern.ts';
import { expandPattern, expandText } from './substitute.ts';

const FILE_TESTS: Record<string, (kind: FileKind) => Status> = {
  '-e': () => true,
  '-r': () => true,
  '-d': (kind) => kind === 'directory',
  '-f': (kind) => kind === 'file',
  '-s': () => undefined,
  '-w': () => undefined,
  '-x': () => undefined,
};
const COMPARISONS: Record<string, (difference: number) => boolean> = {
  '-eq': (difference) => difference === 0,
  '-ne': (difference) => difference !== 0,
  '-lt': (difference) => difference < 0,
  '-le': (difference) => difference <= 0,
  '-gt': (difference) => difference > 0,
  '-ge': (difference) => difference >= 0,
};

/** `test` and `[`. */
export function testWords(words: readonly Word[], shell: Shell): Status {
  const [first, second, third] = words;
  if (!first) return false;
  if (!second) return unary('-n', first, shell);
  if (first.text === '!') return not(testWords(words.slice(1), shell));
  if (!third) return unary(first.text, second, shell);
  return words.length === 3 ? binary(first, second.text, third) : undefined;
}

/** `[[ … ]]`. */
export async function evaluateTest(node: TestExpression, shell: Shell): Promise<Status> {
  switch (node.type) {
    case 'TestGroup':
      return evaluateTest(node.expression, shell);
    case 'TestNot': {
      const status = await evaluateTest(node.operand, shell);
      return node.negations.length % 2 === 1 ? not(status) : status;
    }
    case 'TestUnary':
      return unary(node.operator, await expandText(node.operand, shell), shell);
    case 'TestBinary': {
      const { operator } = node;
      const left = await expandText(node.left, shell);
      if (operator === '=~') assign(shell, 'BASH_REMATCH', [unknownIn(shell)]);
      if (!among('= == !=', operator))
        return binary(left, operator, await expandText(node.right, shell));
      const pattern = (await expandPattern(node.right, shell)).value;
      if (pattern === undefined || left.value === undefined) return undefined;
      return matcher(pattern)(left.value) !== (operator === '!=');
    }
    case 'TestLogical': {
      const decisive = node.operator === '||';
      let result: Status = !decisive;
      for (const operand of node.operands) {
        const status = await evaluateTest(operand, shell);
        if (status === decisive) return decisive;
        if (status === undefined) result = undefined;
      }
      return result;
    }
  }
}

export function unary(operator: string, operand: Word, shell: Shell): Status {
  if (operand.value === undefined) return undefined;
  if (operator === '-n' || operator === '-z') return (operand.value === '') === (operator === '-z');
  const test = entryOf(FILE_TESTS, operator);
  const path = pathFrom(shell.cwd, operand).value;
  if (!test || path === undefined || shell.elsewhere) return undefined;
  if (operand.value === '') return false;
  const kind = kindAt(filesOf(shell), path);
  if (kind) return test(kind);
  return shell.session.unseenChanges ? undefined : false;
}

function binary({ value: left }: Word, operator: string, { value: right }: Word): Status {
  if (left === undefined || right === undefined) return undefined;
  if (among('= == !=', operator)) return (left === right) !== (operator === '!=');
  const difference = Number(left) - Number(right);
  return Number.isNaN(difference) ? undefined : entryOf(COMPARISONS, operator)?.(difference);
}
