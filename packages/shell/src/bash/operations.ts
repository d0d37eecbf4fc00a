import type { ParameterOperation } from 'unbash';
import type { Shell } from '../shell.ts';
import type { Word } from '../types.ts';
import { UNKNOWN, word } from '../word.ts';
import { numberIn } from './arithmetic.ts';
import { matcher } from './pattern.ts';
import { expandPattern, expandText } from './pieces.ts';

/** Matching tries every stretch of a value, so a longer one is left unknown. */
const MAX_LENGTH = 1000;

/** The operator that finds the same stretch as `${name/#a/b}` and `${name/%a/b}` do. */
const ANCHORED: Record<string, string> = { '/#': '##', '/%': '%%' };

/** Applies the operation in `${name%.*}` and the like. `list` is what a slice of an array cuts. */
export async function operate(
  operation: ParameterOperation,
  values: readonly Word[],
  list: readonly Word[] | undefined,
  shell: Shell,
): Promise<readonly Word[] | undefined> {
  const each = (change: (text: string) => string): Word[] =>
    values.map((value) => {
      shell.session.budget.checkTime();
      const readable = value.value !== undefined && value.text.length <= MAX_LENGTH;
      return word(readable ? change(value.text) : UNKNOWN, value);
    });

  if (operation.type === 'Remove' || operation.type === 'Replace') {
    const [sought, replacement] =
      operation.type === 'Remove'
        ? [operation.operand]
        : [operation.pattern, operation.replacement];
    const pattern = (await expandPattern(sought, shell)).value;
    const by = (await expandText(replacement, shell)).text;
    if (pattern === undefined) return undefined;
    const operator = ANCHORED[operation.operator] ?? operation.operator;
    const fits = matcher(pattern);
    return each((text) => (operator[0] === '/' ? replace : replaceEnd)(text, operator, fits, by));
  }
  if (operation.type === 'Slice') {
    const offset = await numberIn(await expandText(operation.offset, shell), shell);
    const given = operation.length && (await expandText(operation.length, shell));
    const length = given ? await numberIn(given, shell) : Infinity;
    if (offset === undefined || length === undefined) return undefined;
    const slice = <T>(items: readonly T[]): T[] =>
      -offset > items.length ? [] : items.slice(offset).slice(0, length);
    return list ? slice(list) : each((text) => slice(Array.from(text)).join(''));
  }
  if (operation.type !== 'CaseModification') return undefined;
  const letters = operation.operator.length === 2 ? /.+/s : /./su;
  const method = operation.operator.startsWith('^') ? 'toUpperCase' : 'toLowerCase';
  return each((text) => text.replace(letters, (found) => found[method]()));
}

type Replacer = (
  text: string,
  operator: string,
  fits: (it: string) => boolean,
  by: string,
) => string;

/** `#` takes the start and `%` the end: the shortest that fits, or if doubled the longest. */
const replaceEnd: Replacer = (text, operator, fits, by) => {
  for (let step = 0; step <= text.length; step++) {
    const at = operator === '#' || operator === '%%' ? step : text.length - step;
    const [start, end] = [text.slice(0, at), text.slice(at)];
    if (operator[0] === '#' ? fits(start) : fits(end))
      return operator[0] === '#' ? by + end : start + by;
  }
  return text;
};

const replace: Replacer = (text, operator, fits, by) => {
  let result = '';
  for (let start = 0; start < text.length;) {
    let end = text.length;
    while (end > start && !fits(text.slice(start, end))) end--;
    if (end === start) result += text.charAt(start++);
    else if (operator === '/') return result + by + text.slice(end);
    else [result, start] = [result + by, end];
  }
  return result;
};
