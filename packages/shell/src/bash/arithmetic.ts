import { parse, type ArithmeticExpression, type WordPart } from 'unbash';
import { unknownIn, type Shell } from '../shell.ts';
import type { Word } from '../types.ts';
import { assign, slotOf } from '../variables.ts';
import { entryOf, word } from '../word.ts';

type Expand = (parts: readonly WordPart[], shell: Shell) => Promise<Word>;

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
export async function numberIn({ value }: Word, shell: Shell): Promise<number | undefined> {
  if (value === undefined || /[$`]/.test(value)) return undefined;
  const command = parse(`((${value}))`).commands[0]?.command;
  return command?.type === 'ArithmeticCommand' ? evaluate(command.expression, shell) : undefined;
}

export async function evaluate(
  node: ArithmeticExpression | undefined,
  shell: Shell,
  expand?: Expand,
): Promise<number | undefined> {
  const of = (inner: ArithmeticExpression): Promise<number | undefined> =>
    evaluate(inner, shell, expand);
  switch (node?.type) {
    case undefined:
      return 0;
    case 'ArithmeticGroup':
      return of(node.expression);
    case 'ArithmeticCommandExpansion':
      return integer(
        await expand?.([{ ...node, script: node.script, type: 'CommandExpansion' }], shell),
      );
    case 'ArithmeticWord': {
      if (node.parts) return integer(await expand?.(node.parts, shell));
      if (/^\d/.test(node.value)) return integer(word(node.value));
      const name = node.value.replace(/^\$/, '');
      return integer(
        /^\d$/.test(name) ? shell.parameters[Number(name)] : slotOf(shell, name)?.values[0],
      );
    }
    case 'ArithmeticTernary': {
      const [test, yes, no] = [
        await of(node.test),
        await of(node.consequent),
        await of(node.alternate),
      ];
      return test === undefined ? undefined : test ? yes : no;
    }
    case 'ArithmeticUnary': {
      const { operator } = node;
      const value = await of(node.operand);
      if (operator === '!') return calculate('==', value, 0);
      if (operator.length === 1) return calculate(operator, 0, value);
      const next = store(node.operand, calculate(operator.charAt(0), value, 1), shell);
      return node.prefix ? next : value;
    }
    case 'ArithmeticBinary': {
      const { operator } = node;
      const [left, right] = [await of(node.left), await of(node.right)];
      if (operator === '=') return store(node.left, right, shell);
      if (entryOf(OPERATORS, operator) || !operator.endsWith('='))
        return calculate(operator, left, right);
      return store(node.left, calculate(operator.slice(0, -1), left, right), shell);
    }
  }
}

function calculate(operator: string, left?: number, right?: number): number | undefined {
  if (left === undefined || right === undefined) return undefined;
  const result = Number(entryOf(OPERATORS, operator)?.(left, right));
  return Number.isSafeInteger(result) ? result : undefined;
}

function store(
  target: ArithmeticExpression,
  value: number | undefined,
  shell: Shell,
): number | undefined {
  if (target.type === 'ArithmeticWord') {
    assign(shell, target.value, [value === undefined ? unknownIn(shell) : word(String(value))]);
  }
  return value;
}

function integer(given: Word | undefined): number | undefined {
  const text = given?.value?.trim().replace(/^0(?=\d)/, '0o');
  return Number.isSafeInteger(Number(text)) ? Number(text) : undefined;
}
