import type { ParameterOperation, ParameterReplaceOperation } from 'unbash';
import type { Shell } from '../shell.ts';
import type { Word } from '../types.ts';
import { UNKNOWN, word } from '../word.ts';
import { numberIn } from './arithmetic.ts';
import { matcher } from './pattern.ts';

type Operands = Record<
  'text' | 'pattern',
  (node: ParameterReplaceOperation['pattern'] | undefined) => Promise<Word>
>;
type Matches = (text: string) => boolean;

/** Matching tries every stretch of a value, so a longer one is left unknown. */
const MAX_LENGTH = 1000;

/** Applies the operation in `${name%.*}` and the like. `list` is what a slice of an array cuts. */
export async function operate(
  operation: ParameterOperation,
  values: readonly Word[],
  list: readonly Word[] | undefined,
  shell: Shell,
  operands: Operands,
): Promise<readonly Word[] | undefined> {
  const each = (change: (text: string) => string): Word[] =>
    values.map((value) => {
      shell.session.budget.checkTime();
      const readable = value.value !== undefined && value.text.length <= MAX_LENGTH;
      return word(readable ? change(value.text) : UNKNOWN, value);
    });

  switch (operation.type) {
    case 'Remove': {
      const pattern = (await operands.pattern(operation.operand)).value;
      if (pattern === undefined) return undefined;
      const matches = matcher(pattern);
      return each((text) => remove(text, operation.operator, matches));
    }
    case 'Replace': {
      const pattern = (await operands.pattern(operation.pattern)).value;
      const by = (await operands.text(operation.replacement)).text;
      if (pattern === undefined) return undefined;
      const matches = matcher(pattern);
      return each((text) => replace(text, operation.operator, matches, by));
    }
    case 'Slice': {
      const offset = await numberIn(await operands.text(operation.offset), shell);
      const length = operation.length
        ? await numberIn(await operands.text(operation.length), shell)
        : Infinity;
      if (offset === undefined || length === undefined) return undefined;
      const slice = <T>(items: readonly T[]): T[] =>
        -offset > items.length ? [] : items.slice(offset).slice(0, length);
      return list ? slice(list) : each((text) => slice(Array.from(text)).join(''));
    }
    case 'CaseModification': {
      const { operator } = operation;
      return each((text) =>
        text.replace(operator.length === 2 ? /.+/s : /./su, (found) =>
          operator.startsWith('^') ? found.toUpperCase() : found.toLowerCase(),
        ),
      );
    }
    default:
      return undefined;
  }
}

function remove(text: string, operator: string, matches: Matches): string {
  for (let step = 0; step <= text.length; step++) {
    const length = operator.length === 2 ? text.length - step : step;
    if (operator.startsWith('#')) {
      if (matches(text.slice(0, length))) return text.slice(length);
    } else if (matches(text.slice(text.length - length)))
      return text.slice(0, text.length - length);
  }
  return text;
}

function replace(text: string, operator: string, matches: Matches, by: string): string {
  if (operator === '/#' || operator === '/%') {
    const rest = remove(text, operator === '/#' ? '##' : '%%', matches);
    if (rest === text && !matches('')) return text;
    return operator === '/#' ? by + rest : rest + by;
  }
  let result = '';
  for (let start = 0; start < text.length;) {
    let end = text.length;
    while (end > start && !matches(text.slice(start, end))) end--;
    if (end === start) result += text.charAt(start++);
    else if (operator === '/') return result + by + text.slice(end);
    else [result, start] = [result + by, end];
  }
  return result;
}
