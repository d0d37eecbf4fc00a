export type Language = 'javascript' | 'python' | 'php' | 'elixir' | 'ruby' | 'hcl';

/** A `group` is what a pair of brackets holds. A `template` is a string with code in it. */
export interface Token {
  readonly kind: 'name' | 'string' | 'symbol' | 'break' | 'group' | 'template';
  /** For a group, its opening bracket. */
  readonly text: string;
  readonly items?: Token[];
}

const MAX_DEPTH = 100;

/** Nests tokens by their brackets. A bracket that is left open closes at the end. */
export function nest(tokens: Iterable<Token>): Token[] {
  const root: Token[] = [];
  const open = [root];
  for (const token of tokens) {
    const items = open.at(-1) ?? root;
    if (isSymbol(token, '(', '[', '{', '`')) {
      const inner: Token[] = [];
      items.push({
        kind: token.text === '`' ? 'template' : 'group',
        text: token.text,
        items: inner,
      });
      if (open.push(inner) > MAX_DEPTH) throw new RangeError('nested too deeply');
    } else if (!isSymbol(token, ')', ']', '}')) {
      items.push(token);
    } else if (open.length > 1) {
      open.pop();
    }
  }
  return root;
}

export function isBalanced(tokens: readonly Token[]): boolean {
  const count = (...brackets: string[]): number =>
    tokens.filter((token) => isSymbol(token, ...brackets)).length;
  return count('(', '[', '{', '`') === count(')', ']', '}');
}

export function symbol(text: string): Token {
  return { kind: 'symbol', text };
}

/** Whether the token is one of these operators or keywords. */
export function isSymbol(token: Token | undefined, ...texts: string[]): boolean {
  return (token?.kind === 'symbol' || token?.kind === 'name') && texts.includes(token.text);
}

export function isGroup(token: Token | undefined, bracket: string): boolean {
  return token?.kind === 'group' && token.text === bracket;
}

export function indexOf(tokens: readonly Token[], ...texts: string[]): number {
  return tokens.findIndex(
    (token, index) => isSymbol(token, ...texts) && !isSymbol(tokens[index - 1], '.'),
  );
}

/** The non-empty runs between separators, without line breaks. */
export function split(tokens: readonly Token[], separator: string): Token[][] {
  const runs: Token[][] = [[]];
  for (const token of tokens) {
    if (isSymbol(token, separator)) runs.push([]);
    else if (token.kind !== 'break') runs.at(-1)?.push(token);
  }
  return runs.filter((run) => run.length > 0);
}

const LEADS_ON = ['=', ',', '.', '?', ':', '+', '||', '??', '&&', '=>', '<>', '|>'];
const CARRIES_ON = [...LEADS_ON, '?.', '->', 'else', 'elif', 'catch', 'except', 'finally'];

/** Splits at semicolons, and at line breaks that end a statement. */
export function statementsOf(tokens: readonly Token[]): Token[][] {
  const statements: Token[][] = [[]];
  tokens.forEach((token, index) => {
    const current = statements.at(-1) ?? [];
    const next = tokens[index + 1];
    const goesOn =
      next?.kind === 'break' ||
      isSymbol(next, ...CARRIES_ON) ||
      isSymbol(current.at(-1), ...LEADS_ON);
    if (isSymbol(token, ';') || (token.kind === 'break' && !goesOn)) statements.push([]);
    else if (token.kind !== 'break') current.push(token);
  });
  return statements.filter((statement) => statement.length > 0);
}
