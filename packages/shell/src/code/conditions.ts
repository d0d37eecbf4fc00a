import { combined, not, type Status } from '../shell.ts';
import type { Token } from './tokens.ts';
import type { Value } from './values.ts';

type Evaluate = (tokens: readonly Token[]) => Value;

/** The first of some marks or keywords outside every bracket, or where the brackets close. */
export function findOutside(
  tokens: readonly Token[],
  start: number,
  wanted: readonly string[],
): number {
  let level = 0;
  for (let at = start; at < tokens.length; at++) {
    const token = tokens[at];
    if (!token || token.kind === 'string') continue;
    if (level === 0 && wanted.includes(token.text)) return at;
    if ('([{'.includes(token.text)) level++;
    else if (')]}'.includes(token.text) && level-- === 0) return at;
  }
  return tokens.length;
}

/** Decides a condition made of `and`, `or`, `not`, equality, `in` and calls that give a truth. */
export function decide(tokens: readonly Token[], evaluate: Evaluate): Status {
  const sides = (...marks: string[]): [Token[], Token[], string] | undefined => {
    const at = findOutside(tokens, 0, marks);
    return at < tokens.length
      ? [tokens.slice(0, at), tokens.slice(at + 1), tokens[at]?.text ?? '']
      : undefined;
  };
  const logic = sides('or', '||') ?? sides('and', '&&');
  if (logic) {
    const [left, right, mark] = logic;
    const operator = mark === 'or' || mark === '||' ? 'or' : 'and';
    return combined(operator, [decide(left, evaluate), decide(right, evaluate)]);
  }
  const first = tokens[0]?.kind === 'string' ? '' : tokens[0]?.text;
  if (first === 'not' || first === '!') return not(decide(tokens.slice(1), evaluate));
  if (first === '(' && findOutside(tokens, 1, []) === tokens.length - 1)
    return decide(tokens.slice(1, -1), evaluate);

  const comparison = sides('==', '===', '!=', '!==', 'in');
  if (!comparison) return evaluate(tokens).truth;
  const [left, right, operator] = comparison;
  const notIn = left.at(-1)?.text === 'not';
  const subject = evaluate(notIn ? left.slice(0, -1) : left).words[0]?.value;
  const { words, list } = evaluate(right);
  if (subject === undefined || words.some(({ value }) => value === undefined)) return undefined;
  const found = words.some(({ text }) =>
    operator === 'in' && !list ? text.includes(subject) : text === subject,
  );
  return found !== (notIn || operator.startsWith('!'));
}
