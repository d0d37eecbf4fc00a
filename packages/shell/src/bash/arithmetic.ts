import { parse, type ArithmeticExpression as Expression } from 'unbash';
import type { Shell, Status } from '../shell.ts';
import type { Word } from '../types.ts';
import { entryOf, word } from '../word.ts';
import { expandQuoted } from './pieces.ts';

type Result = number | undefined;

const OPERATORS: Record<string, (a: number, b: number) => number | boolean> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => Math.trunc(a / b),
  '%': (a, b) => a % b,
  '**': (a, b) => a ** b,
  '<': (a, b) => a < b,
  '>': (a, b) => a > b,
  '<=': (a, b) => a <= b,
  '>=': (a, b) => a >= b,
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '&&': (a, b) => a !== 0 && b !== 0,
  '||': (a, b) => a !== 0 || b !== 0,
  ',': (_, b) => b,
};

/** The value of an expanded word as arithmetic, as in an index or an offset. */
export async function numberIn({ value }: Word, shell: Shell): Promise<Result> {
  if (value === undefined || /[$`]/.test(value)) return undefined;
  const command = parse(`((${value}))`).commands[0]?.command;
  return command?.type === 'ArithmeticCommand' ? evaluate(command.expression, shell) : undefined;
}

export async function isNonZero(node: Expression | undefined, shell: Shell): Promise<Status> {
  const value = await evaluate(node, shell);
  return value === undefined ? undefined : value !== 0;
}

export async function evaluate(node: Expression | undefined, shell: Shell): Promise<Result> {
  const of = (inner: Expression): Promise<Result> => evaluate(inner, shell);
  const store = (target: Expression, value: Result): Result => {
    const stored = value === undefined ? shell.unknown() : word(String(value));
    if (target.type === 'ArithmeticWord') shell.assign(target.value, [stored]);
    return value;
  };
  switch (node?.type) {
    case undefined:
      return 0;
    case 'ArithmeticGroup':
      return of(node.expression);
    case 'ArithmeticCommandExpansion':
      return integer(
        await expandQuoted([{ ...node, script: node.script, type: 'CommandExpansion' }], shell),
      );
    case 'ArithmeticWord': {
      if (node.parts) return integer(await expandQuoted(node.parts, shell));
      if (/^\d/.test(node.value)) return integer(word(node.value));
      const name = node.value.replace(/^\$/, '');
      return integer(shell.parameters[Number(name)] ?? shell.get(name)?.values[0]);
    }
    case 'ArithmeticTernary': {
      const test = await of(node.test);
      const [yes, no] = [await of(node.consequent), await of(node.alternate)];
      return test === undefined ? undefined : test ? yes : no;
    }
    case 'ArithmeticUnary': {
      const { operator } = node;
      const value = await of(node.operand);
      if (operator === '!') return calculate('==', value, 0);
      if (operator.length === 1) return calculate(operator, 0, value);
      const next = store(node.operand, calculate(operator.charAt(0), value, 1));
      return node.prefix ? next : value;
    }
    case 'ArithmeticBinary': {
      const { operator } = node;
      const [left, right] = [await of(node.left), await of(node.right)];
      if (operator in OPERATORS || !operator.endsWith('=')) return calculate(operator, left, right);
      const update = operator.slice(0, -1);
      return store(node.left, update ? calculate(update, left, right) : right);
    }
  }
}

export function calculate(operator: string, left: Result, right: Result): Result {
  if (left === undefined || right === undefined) return undefined;
  const result = Number(entryOf(OPERATORS, operator)?.(left, right));
  return Number.isSafeInteger(result) ? result : undefined;
}

function integer(given: Word | undefined): Result {
  const number = Number(given?.value?.trim().replace(/^0(?=\d)/, '0o'));
  return Number.isSafeInteger(number) ? number : undefined;
}
